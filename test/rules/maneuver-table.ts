import { table } from './table.js';

export const fight = (sides: Record<string, any[]>, options: any = {}) => table('maneuver', sides, { options });

export const declare = (actor: string | string[], action: string, rest: any = {}) => ({
  type: 'declare',
  actor,
  action,
  ...rest,
});

export const reveal = { type: 'reveal' };
export const advance = { type: 'advance' };
export const initiative = (dice: any, rest: any = {}) => ({ type: 'rollInitiative', dice, ...rest });

/** A blow that hits for `damage`, or without it misses. */
const blow =
  (type: string) =>
  (actor: string, target: string, damage?: number, rest: any = {}) => ({
    type,
    actor,
    target,
    dice: damage ? { attack: 20, damage } : { attack: 1 },
    ...rest,
  });

export const attack = blow('attack');
export const shoot = blow('shoot');

export const fell = (targets: string) => ({ type: 'damage', targets, amount: 10 });
export const bind = (targets: string) => ({ type: 'condition', targets, name: 'bound', helpless: true });

export const archer = (id: string, rank = 0, weapons = ['bow']) => ({
  id,
  weapons,
  arts: [{ id: 'archery', rank, ranged: true }],
});

export const mage = (id: string, rest: any = {}) => ({
  id,
  spells: [{ id: 'bolt', slots: 3, damage: '1d6' }, { id: 'sleep' }],
  ...rest,
});
