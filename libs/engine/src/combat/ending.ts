import type { CommandOf } from './commands.js';
import { fact } from './fact.js';
import { firmly } from './refusal.js';
import { rule } from './rule.js';
import type { Action } from './ruleset.js';
import { sidesUp } from './standing.js';
import type { Combat, Shape } from './state.js';

export const C12 = rule(
  'C12†',
  '**The end.** `winner` is the only side with anyone up, else null. Play goes on until `end`; after it only ' +
    'corrections are accepted.',
);

export const ALREADY_ENDED = firmly(
  C12,
  'The combat has ended',
  'Only corrections are accepted; undo takes back the end.',
);

export function winnerOf(combat: Combat): string | null {
  const [first, second] = sidesUp(combat);
  return second === undefined ? (first ?? null) : null;
}

/** A round opens by itself with the last blow of the one before, so it counts only once its first phase has closed. */
export const roundsFought = (round: number, place: number): number => Math.max(1, place > 0 ? round : round - 1);

export const CombatEnded = fact<{ winner: string | null }>('CombatEnded', {
  tell: ({ winner }) => `The combat ends${winner === null ? ' with no winner' : `, and the winner is ${winner}`}.`,
  apply: (combat) => ({ ...combat, ended: true, step: { ...combat.step, next: [] } }),
});

export const end: Action<Shape, CommandOf<'end'>> = {
  type: 'end',
  anytime: true,
  carryOut: (play) => play.emit(CombatEnded, C12, { winner: winnerOf(play.combat) }),
};
