import { isEqual } from 'es-toolkit';
import {
  type CountingRoller,
  decideFirstEntry,
  decideNextEntry,
  describeEvent,
  type Entry,
  EntryDropped,
  type GameEvent,
  isCorrection,
  type NextEntry,
  type RollSource,
  type Timeline,
} from '#engine';
import { Problem, readCommands, readFight } from '#input';

/** Throws the faces that an entry has on record. */
function onRecord({ draws = [] }: Entry, source: RollSource): CountingRoller {
  return {
    source,
    counter: 0,
    face() {
      return draws[this.counter++]?.face ?? 1;
    },
  };
}

function decideAgain(before: Timeline | undefined, entry: Entry, source: RollSource): NextEntry {
  const roller = onRecord(entry, source);
  if (!before) {
    const { type, ...fight } = entry.command;
    return decideFirstEntry(readFight(fight), roller);
  }
  const [command] = readCommands(entry.command);
  if (!command) throw new Problem(400, 'It has no command.');
  return decideNextEntry({ seq: before.seq, combat: before.combat, timeline: () => before }, command, roller);
}

function firstDifference(logged: readonly GameEvent[], due: readonly GameEvent[]): string {
  const event = due.find((one, at) => !isEqual(one, logged[at]));
  return event
    ? `The rules give "${describeEvent(event).slice(0, 300)}", and the log has something else.`
    : 'It has more events than the rules give.';
}

/** Decides an entry again with the dice that it had. Gives the state after it, or how the log differs from the rules. */
export function checkOutcome(
  before: Timeline | undefined,
  entry: Entry,
  source: RollSource,
): Timeline['combat'] | string {
  let next: NextEntry;
  try {
    next = decideAgain(before, entry, source);
  } catch (error) {
    if (error instanceof Problem) return `Its command is not one that could have been taken: ${error.message}`;
    throw error;
  }
  if ('refusal' in next) return `The rules refuse its command: ${next.refusal.detail}`;
  const { command, step, draws, events } = next.entry;
  if (!isEqual(events, entry.events)) return firstDifference(entry.events, events);
  if (!isEqual(draws, entry.draws)) return 'Its dice are not those that its command rolls.';
  if (!isEqual(command, entry.command) || !isEqual(step, entry.step))
    return 'Its command or its step is not as it would have been logged.';
  const dropsUnasked = isCorrection(command) && !command.drop && events.some((event) => EntryDropped.is(event));
  return dropsUnasked ? 'It drops entries without having been told to.' : next.combat;
}
