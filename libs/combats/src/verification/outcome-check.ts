import { attempt, isEqual } from 'es-toolkit';
import {
  type Combat,
  compileUntrusted,
  type DecidedEntry,
  decideFirstEntry,
  decideNextEntry,
  describeEvent,
  EDITION,
  type Entry,
  EntryDropped,
  format1Document,
  type GameEvent,
  type GivenCommand,
  isCorrection,
  mayDrop,
  type NextEntry,
  readingContext,
  recordedDice,
  type RollSource,
  type Ruleset,
} from '#engine';
import { FightInput, isRecord, oneOrMoreCommands, Problem, readAs, readInput } from '#input';
import { finding, type Finding } from './flaw.js';
import type { ChainedEntry } from './hash-chain.js';

/**
 * The rules that a log is played under. A log of format 1 holds none, so it cannot choose them: they are the frozen
 * document of its ruleset.
 */
export function rulesOf({ entry, storedFormat }: ChainedEntry): Ruleset | Finding {
  const { ruleset, rules } = entry.events[0]?.data ?? {};
  const document = storedFormat === 1 ? format1Document(ruleset) : rules;
  if (isRecord(document) && Number(document.edition) > EDITION)
    return finding('newer', 'Its rules are of an edition from a newer Roundkeeper. Upgrade to check it.');
  const compiled = compileUntrusted(document);
  if (!('refusal' in compiled)) return compiled;
  return finding('outcome', `It holds no ruleset that can be played. ${compiled.refusal.detail}`);
}

export type LogBefore = Parameters<typeof decideNextEntry>[0];

/** What an entry is decided on: the log before it, or for entry 0 the rules alone. */
type Before = LogBefore | Ruleset;

function decideAgain(before: Before, entry: Entry, source: RollSource): NextEntry {
  const roller = recordedDice(entry, source);
  if (!('timeline' in before)) {
    const { type, ...fight } = entry.command;
    return decideFirstEntry(readInput(FightInput, fight, { isStored: true }), roller, before);
  }
  const [command] = [readAs<GivenCommand>(oneOrMoreCommands, entry.command, { isStored: true })].flat();
  if (!command) throw new Problem(400, 'It has no command.');
  return decideNextEntry(before, command, roller, entry);
}

/** An event's sentence. A forged event may lack what its sentence needs. */
function quote(event: GameEvent | undefined): string {
  const [, text] = attempt(() => event && describeEvent(event, readingContext()));
  return text ? `"${text.slice(0, 300)}"` : 'something else';
}

/** Says how a logged entry differs from the one that the rules give, if it does. */
function describeMismatch(logged: Entry, { command, step, draws, events }: DecidedEntry): string | undefined {
  const at = events.findIndex((event, index) => !isEqual(event, logged.events[index]));
  if (at >= 0) {
    const [due, found] = [quote(events[at]), quote(logged.events[at])];
    return `The rules give ${due}, and the log has ${found === due ? 'the same with other data' : found}.`;
  }
  if (logged.events.length > events.length) return 'It has more events than the rules give.';
  if (!isEqual(draws, logged.draws)) return 'Its dice are not those that its command rolls.';
  if (!isEqual(command, logged.command) || !isEqual(step, logged.step))
    return 'Its command or its step is not as it would have been logged.';
  const dropped = events.flatMap((event) => (EntryDropped.is(event) ? [event.data] : []));
  const dropsUnasked = isCorrection(command) && !mayDrop(command, dropped);
  return dropsUnasked ? 'It drops entries without having been told to.' : undefined;
}

/** Either an entry that agrees with the rules and the state after it, or a sentence on how it does not. */
type Outcome = { readonly entry: DecidedEntry; readonly combat: Combat } | { readonly mismatch: string };

/** Decides an entry again with the dice that it had, and compares the result with the log. */
export function checkOutcome(before: Before, entry: Entry, source: RollSource): Outcome {
  let next: NextEntry;
  try {
    next = decideAgain(before, entry, source);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { mismatch: `Its command is not one that could have been taken: ${error.message}` };
  }
  if ('refusal' in next) return { mismatch: `The rules refuse its command: ${next.refusal.detail}` };
  const mismatch = describeMismatch(entry, next.entry);
  return mismatch ? { mismatch } : next;
}
