import { isEqual } from 'es-toolkit';
import {
  type Combat,
  type CountingRoller,
  type DecidedEntry,
  decideFirstEntry,
  decideNextEntry,
  describeEvent,
  type Entry,
  EntryDropped,
  isCorrection,
  type NextEntry,
  type RollSource,
  type Timeline,
} from '#engine';
import { Problem, readCommands, readFight } from '#input';

/** A roller that gives the faces that an entry recorded, in their order. */
function recordedDice({ draws = [] }: Entry, source: RollSource): CountingRoller {
  return {
    source,
    counter: 0,
    face() {
      return draws[this.counter++]?.face ?? 1;
    },
  };
}

function decideAgain(before: Timeline | undefined, entry: Entry, source: RollSource): NextEntry {
  const roller = recordedDice(entry, source);
  if (!before) {
    const { type, ...fight } = entry.command;
    return decideFirstEntry(readFight(fight), roller);
  }
  const [command] = readCommands(entry.command);
  if (!command) throw new Problem(400, 'It has no command.');
  return decideNextEntry({ seq: before.seq, combat: before.combat, timeline: () => before }, command, roller);
}

/** Says how a logged entry differs from the one that the rules give, if it does. */
function describeMismatch(logged: Entry, { command, step, draws, events }: DecidedEntry): string | undefined {
  const missing = events.find((event, index) => !isEqual(event, logged.events[index]));
  if (missing) return `The rules give "${describeEvent(missing).slice(0, 300)}", and the log has something else.`;
  if (logged.events.length > events.length) return 'It has more events than the rules give.';
  if (!isEqual(draws, logged.draws)) return 'Its dice are not those that its command rolls.';
  if (!isEqual(command, logged.command) || !isEqual(step, logged.step))
    return 'Its command or its step is not as it would have been logged.';
  const dropsUnasked = isCorrection(command) && !command.drop && events.some((event) => EntryDropped.is(event));
  return dropsUnasked ? 'It drops entries without having been told to.' : undefined;
}

/** Either the state after an entry that agrees with the rules, or a sentence on how it does not. */
type Outcome = { readonly after?: Combat; readonly mismatch?: string };

/** Decides an entry again with the dice that it had, and compares the result with the log. */
export function checkOutcome(before: Timeline | undefined, entry: Entry, source: RollSource): Outcome {
  let next: NextEntry;
  try {
    next = decideAgain(before, entry, source);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { mismatch: `Its command is not one that could have been taken: ${error.message}` };
  }
  if ('refusal' in next) return { mismatch: `The rules refuse its command: ${next.refusal.detail}` };
  const mismatch = describeMismatch(entry, next.entry);
  return mismatch ? { mismatch } : { after: next.combat };
}
