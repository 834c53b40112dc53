import {
  type Command,
  normalizeId,
  type GameEvent,
  isTableRoll,
  sortedEntries,
  type TableDice,
} from '../combat/index.js';
import type { DecidedEntry, StepKey } from './entry.js';
import {
  CorrectionWithdrawn,
  EntryAmended,
  EntryDropped,
  EntryInserted,
  EntryRetracted,
  EntryRevised,
  EntryVanished,
} from './revisions.js';

/** What an entry asks for, and where, whatever comes of it. */
export interface Intent {
  readonly seq: number;
  readonly command: Command;
  readonly step: StepKey;
}

type Correcting = Pick<DecidedEntry, 'seq' | 'events'>;

/** The corrections that no later one has withdrawn, oldest first. */
export function standingCorrections<C extends Correcting>(corrections: readonly C[]): C[] {
  const withdrawn = new Set<number>();
  const standing: C[] = [];
  for (const correction of corrections.toReversed()) {
    if (withdrawn.has(correction.seq)) continue;
    standing.push(correction);
    const [first] = correction.events;
    if (first && CorrectionWithdrawn.is(first)) withdrawn.add(first.data.seq);
  }
  return standing.reverse();
}

/** The entry whose intent an event of a correction changes, if it does. */
export function subjectOf(event: GameEvent<unknown>): number | undefined {
  if (EntryInserted.is(event)) return event.seq;
  if (EntryRevised.is(event)) return event.data.moved && event.data.seq;
  return EntryRetracted.is(event) || EntryAmended.is(event) || EntryDropped.is(event) || EntryVanished.is(event)
    ? event.data.seq
    : undefined;
}

function overlay(kept: TableDice, brought: TableDice): TableDice {
  const rolls = new Map(Object.entries(kept).map((roll) => [normalizeId(roll[0]), roll]));
  for (const [name, roll] of sortedEntries(brought)) {
    const old = rolls.get(normalizeId(name))?.[1];
    const both = old !== undefined && !isTableRoll(old) && !isTableRoll(roll);
    rolls.set(normalizeId(name), [name, both ? (overlay(old, roll) as TableDice[string]) : roll]);
  }
  return Object.fromEntries(rolls.values());
}

/** An amended command keeps the rolls that it does not bring, if its type is the same. */
export function amended(old: Command, command: Command): Command {
  return old.type === command.type && old.dice ? { ...command, dice: overlay(old.dice, command.dice ?? {}) } : command;
}

/** What these entries ask for under the standing corrections. One that does not stand has no intent. */
export function intentsOf(
  seqs: ReadonlySet<number>,
  entries: readonly DecidedEntry[],
  standing: readonly Correcting[],
): Map<number, Intent> {
  const intents = new Map<number, Intent>();
  for (const seq of seqs) {
    const { command, step } = entries[seq] ?? {};
    if (step) intents.set(seq, { seq, command: command as Command, step });
  }
  for (const { events } of standing) {
    for (const event of events) {
      const seq = subjectOf(event);
      if (seq === undefined || !seqs.has(seq)) continue;
      const intent = intents.get(seq);
      if (EntryInserted.is(event)) intents.set(seq, { seq, command: event.data.command, step: event.data.step });
      else if (intent && EntryAmended.is(event))
        intents.set(seq, { ...intent, command: amended(intent.command, event.data.command) });
      else if (intent && EntryRevised.is(event)) intents.set(seq, { ...intent, step: event.data.step });
      else intents.delete(seq);
    }
  }
  return intents;
}
