import type { AnyCommand } from '../commands/commands.js';
import type { StepKey } from '../log/entry.js';
import { listOf, membersOf } from '../state/lookup.js';
import type { Combat } from '../state/ruleset.js';
import { isNext } from '../turns/whose-turn.js';

/** The key of the step in which a command is given. In a shared step it names only the seats of the command's actors. */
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
  combat.round === key.round &&
  combat.step.place === key.place &&
  combat.step.phase === key.phase &&
  shareSeat(combat.step.seats, key.seats);
