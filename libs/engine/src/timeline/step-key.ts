import { type Combat, isNext, listOf, membersOf, type AnyCommand } from '../combat/index.js';
import type { StepKey } from './entry.js';

/** The open step, as the step of a command whose ids are bound: its actors' seats if it is their turn, or else all. */
export function stepOf(combat: Combat, command: AnyCommand): StepKey {
  const { round, step, ruleset } = combat;
  const key = { round, phase: step.phase, place: step.place, seats: step.seats };
  if (step.seats.length < 2 || ruleset.actions.get(command.type)?.anytime) return key;
  const actors = listOf(command.actor)
    .flatMap((id) => membersOf(combat, id))
    .filter((one) => isNext(combat, one));
  const own = step.seats.filter((seat) => actors.some((one) => ruleset.seatOf?.(combat, one) === seat));
  return own.length > 0 ? { ...key, seats: own } : key;
}

type Place = Pick<StepKey, 'round' | 'place'>;

/** Orders two places in a fight. Steps that only the initiative puts in order compare as equal. */
export const comparePlaces = (a: Place, b: Place): number => a.round - b.round || a.place - b.place;

export const placeOf = ({ round, step }: Combat): Place => ({ round, place: step.place });

export const shareSeat = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === 0 || b.length === 0 || a.some((seat) => b.includes(seat));

export const isOpen = (combat: Combat, key: StepKey): boolean =>
  combat.round === key.round && combat.step.place === key.place && shareSeat(combat.step.seats, key.seats);
