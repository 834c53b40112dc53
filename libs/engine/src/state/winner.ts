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

/** The winner that the referee named, if any. `counts` leaves combatants out, such as those whom a player cannot see. */
export function winnerOf({ combatants, namedWinner }: Combat, counts?: (one: Combatant) => boolean): string | null {
  if (!counts) return namedWinner ?? winnerAmong(combatants);
  if (namedWinner === null) return winnerAmong(combatants.filter(counts));
  const members = combatants.filter(({ side }) => side === namedWinner);
  return members.length === 0 || members.some(counts) ? namedWinner : null;
}
