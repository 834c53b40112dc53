import { type AnyFact, type Command, fact, type GameEvent, type Need } from '../combat/index.js';
import type { Line, StepKey } from './entry.js';

/** The events with which a correction says what it does. They change the timeline, not the state. */

const because = (reason: string | undefined): string => (reason ? `: ${reason}` : '.');

export const EntryRetracted = fact<{ seq: number; reason?: string }>('EntryRetracted', {
  tell: ({ seq, reason }) => `Entry ${seq} is retracted${because(reason)}`,
});

/** `command` holds only the rolls that the amendment brought. */
export const EntryAmended = fact<{ seq: number; command: Command; reason?: string }>('EntryAmended', {
  tell: ({ seq, reason }) => `Entry ${seq} is amended${because(reason)}`,
});

/** The new entry goes by the correction's own seq. */
export const EntryInserted = fact<{ after: number; command: Command; step: StepKey; reason?: string }>(
  'EntryInserted',
  {
    tell: ({ after, reason }) => `An entry is inserted after entry ${after}${because(reason)}`,
  },
);

export const CorrectionWithdrawn = fact<{ seq: number; reason?: string }>('CorrectionWithdrawn', {
  tell: ({ seq, reason }) => `The correction in entry ${seq} is withdrawn${because(reason)}`,
});

export interface Dropped {
  readonly seq: number;
  readonly rule: string;
  readonly detail: string;
  readonly needs?: readonly Need[];
}

export const EntryDropped = fact<Dropped>('EntryDropped', {
  tell: ({ seq, detail }) => `Entry ${seq} no longer stands${because(detail)}`,
});

export const EntryVanished = fact<{ seq: number }>('EntryVanished', {
  quiet: true,
  tell: ({ seq }) => `Entry ${seq} has nothing left to do.`,
});

/** The next `events` events replace all that entry `seq` had. With `moved`, it belongs to a new step. */
export const EntryRevised = fact<{ seq: number; command: Command; step: StepKey; events: number; moved?: true }>(
  'EntryRevised',
  {
    quiet: true,
    tell: ({ seq }) => `Entry ${seq} is decided again.`,
  },
);

/** The first `kept` entries in force stay. After them come those of `runs`, each from its first seq to its last. */
export const TimelineRevised = fact<{ kept: number; runs: readonly (readonly [number, number])[] }>('TimelineRevised', {
  quiet: true,
  tell: ({ kept }) => `The fight is decided again after its first ${kept === 1 ? 'entry' : `${kept} entries`}.`,
});

/** Those that say what the referee asked for, as against what followed from it. */
export const RULINGS: readonly AnyFact[] = [EntryRetracted, EntryAmended, EntryInserted, CorrectionWithdrawn];

export const REVISION_FACTS: readonly AnyFact[] = [
  ...RULINGS,
  EntryDropped,
  EntryVanished,
  EntryRevised,
  TimelineRevised,
];

export function runsOf(seqs: readonly number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const seq of seqs) {
    const last = runs.at(-1);
    if (last?.[1] === seq - 1) last[1] = seq;
    else runs.push([seq, seq]);
  }
  return runs;
}

export const seqsOf = (runs: readonly (readonly [number, number])[]): number[] =>
  runs.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** The entries that a correction decided anew. */
export function revisedLines(events: readonly GameEvent[]): Line[] {
  return events.flatMap((event, at) => {
    if (!EntryRevised.is(event)) return [];
    const { seq, command, step, events: count } = event.data;
    return [{ seq, command, step, events: events.slice(at + 1, at + 1 + count) }];
  });
}
