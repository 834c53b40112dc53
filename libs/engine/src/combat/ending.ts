import type { CommandOf } from './commands.js';
import { defineEvent } from './fact.js';
import { firmObjection } from './refusal.js';
import { rule } from './rule.js';
import type { Action } from './ruleset.js';
import { isUp } from './standing.js';
import type { Combat, Combatant, RulesetState } from './state.js';

export const C12 = rule(
  'C12†',
  '**The end.** `winner` is the only side with anyone up, else null. Play goes on until `end`; after it only ' +
    'corrections are accepted.',
);

export const ALREADY_ENDED = firmObjection(
  C12,
  'The combat has ended',
  'Only corrections are accepted; undo takes back the end.',
);

/** The only side that has any of these combatants up, or null. */
export function winnerAmong(combatants: Iterable<Pick<Combatant, 'side' | 'hp' | 'left'>>): string | null {
  let winner: string | null = null;
  for (const one of combatants) {
    if (!isUp(one)) continue;
    if (winner !== null && winner !== one.side) return null;
    winner = one.side;
  }
  return winner;
}

/** `counts` leaves combatants out of the question, such as those whom a player cannot see. */
export const winnerOf = ({ combatants }: Combat, counts?: (one: Combatant) => boolean): string | null =>
  winnerAmong(counts ? combatants.filter(counts) : combatants);

/** A round opens by itself with the last blow of the one before, so it counts only once its first phase has closed. */
export const roundsFought = (round: number, place: number): number => Math.max(1, place > 0 ? round : round - 1);

export const CombatEnded = defineEvent<{ winner: string | null }>('CombatEnded', {
  describe: ({ winner }) => `The combat ends${winner === null ? ' with no winner' : `, and the winner is ${winner}`}.`,
  apply: (combat) => ({ ...combat, ended: true, step: { ...combat.step, next: [] } }),
});

export const end: Action<RulesetState, CommandOf<'end'>> = {
  type: 'end',
  anytime: true,
  execute: (play) => play.emit(CombatEnded, C12, { winner: winnerOf(play.combat) }),
};
