import type { Combatant } from './combat-state.js';
import { isUp } from './combatant-status.js';
import type { Combat } from './ruleset.js';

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
