import { partition } from 'es-toolkit';
import * as z from 'zod';
import { describeCause, describeSum } from '../dice/modifiers.js';
import { openFlag, openModifiers, openNumber, openRoll, openText, subject } from '../events/common-fields.js';
import { type DataOf, open, optional, ownSide, type SeenDataOf } from '../events/fields.js';
import { defineEvent } from '../state/define-event.js';
import { describeAc, describeAcBonus, type ReadingContext } from '../text/reading-context.js';

const ATTACK = {
  actor: subject,
  target: subject,
  weapon: openText,
  roll: openRoll,
  modifiers: ownSide('actor', openModifiers),
  total: ownSide('actor', openNumber),
  ac: ownSide(
    'target',
    open(z.number().describe('The ascending armour class to reach, with `acModifiers` counted in.')),
  ),
  acModifiers: optional(ownSide('target', openModifiers)),
  hit: openFlag,
  sure: optional(open(z.boolean().describe('The blow hits without a roll, and `roll` has no dice.'))),
  under: optional(open(z.string().describe("The document's rule that settled the hit or miss, whatever the total."))),
  improvised: optional(open(z.boolean().describe('The command gave the weapon whole.'))),
};

export type Attack = DataOf<typeof ATTACK>;

/** On the descending scale the attack bonus reads as a THAC0, which lowers the number needed and is not added to the roll. */
function describeAttack(verb: string, attack: SeenDataOf<typeof ATTACK>, context: ReadingContext): string {
  const { actor, target, weapon, roll, modifiers, total, ac, acModifiers = [], hit } = attack;
  if (attack.sure)
    return `${context.name(actor)} ${verb} ${context.name(target)} with ${weapon}, and hits without a roll${attack.under === undefined ? '' : ` (${attack.under})`}.`;
  const { descendingFrom } = context;
  const descends = descendingFrom !== undefined;
  const [[bonus], added] = partition(modifiers ?? [], ({ code }) => descends && code === 'attackBonus');
  const thac0 = descends && modifiers ? ` (THAC0 ${descendingFrom - (bonus?.value ?? 0)})` : '';
  const blow = `${context.name(actor)}${thac0} ${verb} ${context.name(target)} with ${weapon}: ${describeSum(roll, added, context)}`;
  const outcome = `${hit ? 'a hit' : 'a miss'}${attack.under === undefined ? '' : ` under ${attack.under}`}`;
  if (ac === undefined) return `${blow}, ${outcome}.`;

  const guard = acModifiers.map((one) => ` (${describeAcBonus(one.value, context)} ${describeCause(one, context)})`);
  const needed = descends && modifiers ? `, needing ${ac - (bonus?.value ?? 0)}` : '';
  const natural =
    total === undefined || attack.under !== undefined || hit === total >= ac ? '' : ` on a natural ${roll.value}`;
  return `${blow} against ${describeAc(ac, context)}${guard.join('')}${needed}, ${outcome}${natural}.`;
}

export const MeleeAttackMade = defineEvent('MeleeAttackMade', {
  about: 'A melee attack, hit or miss.',
  fields: ATTACK,
  describe: (attack, context) => describeAttack('attacks', attack, context),
});

export const ShotFired = defineEvent('ShotFired', {
  about: 'A shot or a throw, hit or miss.',
  fields: ATTACK,
  describe: (attack, context) => describeAttack('shoots at', attack, context),
});
