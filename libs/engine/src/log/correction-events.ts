import type { Command } from '../commands/commands.js';
import type { Need } from '../rules/refusal.js';
import { defineEvent } from '../state/evolve.js';
import type { GameEvent } from '../state/game-event.js';
import type { AnyEventDefinition } from '../state/ruleset.js';
import type { EffectiveEntry, StepKey } from './entry.js';

// A correction's events change which entries are in force. They do not change the state themselves.

const because = (reason: string | undefined): string => (reason ? `: ${reason}` : '.');

export const EntryRetracted = defineEvent<{ seq: number; reason?: string }>('EntryRetracted', {
  describe: ({ seq, reason }) => `Entry ${seq} is retracted${because(reason)}`,
});

/** `command` holds only the rolls that the amendment brought. */
export const EntryAmended = defineEvent<{ seq: number; command: Command; reason?: string }>('EntryAmended', {
  describe: ({ seq, reason }) => `Entry ${seq} is amended${because(reason)}`,
});

/** The new entry goes by the correction's own seq. */
export const EntryInserted = defineEvent<{ after: number; command: Command; step: StepKey; reason?: string }>(
  'EntryInserted',
  {
    describe: ({ after, reason }) => `An entry is inserted after entry ${after}${because(reason)}`,
  },
);

export const CorrectionWithdrawn = defineEvent<{ seq: number; reason?: string }>('CorrectionWithdrawn', {
  describe: ({ seq, reason }) => `The correction in entry ${seq} is withdrawn${because(reason)}`,
});

export interface Dropped {
  readonly seq: number;
  readonly rule: string;
  readonly detail: string;
  readonly needs?: readonly Need[];
}

export const EntryDropped = defineEvent<Dropped>('EntryDropped', {
  describe: ({ seq, detail }) => `Entry ${seq} no longer stands${because(detail)}`,
});

export const EntryVanished = defineEvent<{ seq: number }>('EntryVanished', {
  bookkeeping: true,
  describe: ({ seq }) => `Entry ${seq} has nothing left to do.`,
});

/** The next `events` events replace all that entry `seq` had. With `moved`, it belongs to a new step. */
export const EntryRevised = defineEvent<{ seq: number; command: Command; step: StepKey; events: number; moved?: true }>(
  'EntryRevised',
  {
    bookkeeping: true,
    describe: ({ seq }) => `Entry ${seq} is decided again.`,
  },
);

/** The first `kept` entries in force stay. After them come those of `runs`, each from its first seq to its last. */
export const TimelineRevised = defineEvent<{ kept: number; runs: readonly (readonly [number, number])[] }>(
  'TimelineRevised',
  {
    bookkeeping: true,
    describe: ({ kept }) => `The fight is decided again after its first ${kept === 1 ? 'entry' : `${kept} entries`}.`,
  },
);

/** The events that say what the referee asked for, as opposed to what followed from it. */
export const CORRECTION_REQUESTS: readonly AnyEventDefinition[] = [
  EntryRetracted,
  EntryAmended,
  EntryInserted,
  CorrectionWithdrawn,
];

export const CORRECTION_EVENTS: readonly AnyEventDefinition[] = [
  ...CORRECTION_REQUESTS,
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
export function revisedEntries(events: readonly GameEvent[]): EffectiveEntry[] {
  return events.flatMap((event, at) => {
    if (!EntryRevised.is(event)) return [];
    const { seq, command, step, events: count } = event.data;
    return [{ seq, command, step, events: events.slice(at + 1, at + 1 + count) }];
  });
}
