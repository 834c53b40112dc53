import type { Command, TableDice } from '../commands/commands.js';
import { sortedEntries } from '../decider/bind-ids.js';
import { isTableRoll } from '../dice/table-rolls.js';
import {
  CorrectionWithdrawn,
  EntryAmended,
  EntryDropped,
  EntryInserted,
  EntryRetracted,
  EntryRevised,
  EntryVanished,
} from '../log/correction-events.js';
import type { DecidedEntry, StepKey } from '../log/entry.js';
import type { GameEvent } from '../state/game-event.js';
import { normalizeId } from '../text/names.js';

/** An entry's command and the step in which it was given, without its outcome. */
export interface PlacedCommand {
  readonly seq: number;
  readonly command: Command;
  readonly step: StepKey;
}

type Correcting = Pick<DecidedEntry, 'seq' | 'events'>;

/** The corrections that no later one has withdrawn, oldest first. */
export function standingCorrections<C extends Correcting>(corrections: readonly C[]): C[] {
  const withdrawn = new Set<number>();
  const inForce: C[] = [];
  for (const correction of corrections.toReversed()) {
    if (withdrawn.has(correction.seq)) continue;
    inForce.push(correction);
    const [first] = correction.events;
    if (first && CorrectionWithdrawn.is(first)) withdrawn.add(first.data.seq);
  }
  return inForce.reverse();
}

/** The seq of the entry whose command or step a correction's event changes, if there is one. */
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

/** The commands of these entries under the standing corrections. An entry that is not in force is left out. */
export function placedCommandsOf(
  seqs: ReadonlySet<number>,
  entries: readonly DecidedEntry[],
  inForce: readonly Correcting[],
): Map<number, PlacedCommand> {
  const placedCommands = new Map<number, PlacedCommand>();
  for (const seq of seqs) {
    const { command, step } = entries[seq] ?? {};
    if (step) placedCommands.set(seq, { seq, command: command as Command, step });
  }
  for (const { events } of inForce) {
    for (const event of events) {
      const seq = subjectOf(event);
      if (seq === undefined || !seqs.has(seq)) continue;
      const placed = placedCommands.get(seq);
      if (EntryInserted.is(event)) placedCommands.set(seq, { seq, command: event.data.command, step: event.data.step });
      else if (placed && EntryAmended.is(event))
        placedCommands.set(seq, { ...placed, command: amended(placed.command, event.data.command) });
      else if (placed && EntryRevised.is(event)) placedCommands.set(seq, { ...placed, step: event.data.step });
      else placedCommands.delete(seq);
    }
  }
  return placedCommands;
}
