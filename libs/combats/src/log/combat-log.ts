import { type Combat, COMBAT_FORMAT, type Entry, Timeline, upcastEntry } from '#engine';
import { Aggregate, decodeStoredEntry, type StoredEntry, type StreamDefinition } from '#event-store';
import { Problem } from '#input';
import { diceStateAfter, INITIAL_DICE_STATE } from './dice-state.js';
import { isId } from './ids.js';
import { streamErrors } from './stream-errors.js';

/** One combat's log, as far as it has been read: the aggregate of a `combat-<id>` stream. */
export class CombatLog extends Aggregate<Entry> {
  diceState = INITIAL_DICE_STATE;
  /** The key behind the server's dice, once a writer has fetched it. */
  diceKey?: string;
  /** By idempotency key, the last entry of each request that had one. */
  readonly requests = new Map<string, Entry>();
  private folded?: Timeline;

  get timeline(): Timeline {
    if (!this.folded) throw new Error(`Combat ${this.id} has no entry yet`);
    return this.folded;
  }

  hashOf(seq: number): string {
    return (this.timeline.entries[seq + 1]?.prev ?? this.head) as string;
  }

  /** A writer passes `after`, the state that it has worked out already, which saves folding the events again. */
  apply(entry: Entry, after?: Combat): void {
    if (this.folded) this.folded.add(entry, after);
    else this.folded = new Timeline([entry]);
    this.diceState = diceStateAfter(this.diceState, entry);
    if (entry.request) this.requests.set(entry.request.key, entry);
  }
}

export const combatStreamName = (id: string): string => `combat-${id}`;

export const damaged = (id: string, seq: number): Problem =>
  new Problem(
    409,
    `The stored log of combat ${id} is damaged at entry ${seq}. Verify it to see how, and restore it from a backup.`,
  );

export const COMBAT_STREAM: StreamDefinition<Entry, CombatLog> = {
  streamName: combatStreamName,
  isValidId: isId,
  create: (id) => new CombatLog(id),
  format: COMBAT_FORMAT,
  chained: true,
  upcast: upcastEntry,
  errors: {
    ...streamErrors((id) => `combat ${id}`),
    damaged,
    tooManyConflicts: () =>
      new Problem(
        409,
        'Other writers kept getting to this combat first, and nothing was stored. Send the request again.',
      ),
  },
};

/** Checks and upcasts one entry of a combat. Without `prev`, the hash of the entry before, the chain is not checked. */
export const decodeEntry = (id: string, stored: StoredEntry, prev?: string | null): Entry =>
  decodeStoredEntry(COMBAT_STREAM, id, stored, prev);
