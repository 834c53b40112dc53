import { type Combat, type Entry, Timeline } from '#engine';
import type { StoredEntry } from '#event-store';
import { damaged, decodeEntry } from './decode-entry.js';
import { EMPTY, type Tip, tipAfter } from './tip.js';

export const streamOf = (id: string): string => `combat-${id}`;

/** An entry that was just decided, in the forms that storing and keeping it need. */
export interface Written {
  readonly entry: Entry;
  readonly sealed: StoredEntry;
  readonly after?: Combat;
}

/** One combat's log, as far as it has been read. */
export class CombatLog {
  tip: Tip = EMPTY;
  /** The size of its stored text. */
  size = 0;
  /** The key behind its secrets, once it has been fetched. */
  key?: string;
  /** The last entry of each request that had an idempotency key. */
  readonly requests = new Map<string, Entry>();
  private known?: Timeline;

  constructor(readonly id: string) {}

  get exists(): boolean {
    return this.known !== undefined;
  }

  get timeline(): Timeline {
    if (!this.known) throw new Error(`Combat ${this.id} has no entry yet`);
    return this.known;
  }

  /** The hash of an entry, which the next one names. */
  hashOf(seq: number): string {
    return (this.timeline.entries[seq + 1]?.prev ?? this.tip.head) as string;
  }

  /** Takes in stored entries. Those that it has already are passed over. */
  absorb(stored: readonly StoredEntry[]): void {
    for (const sealed of stored) {
      if (sealed.seq <= this.tip.seq) continue;
      const entry = decodeEntry(this.id, sealed, this.tip.head);
      try {
        this.add({ entry, sealed });
      } catch {
        throw damaged(this.id, sealed.seq);
      }
    }
  }

  add({ entry, sealed, after }: Written): void {
    if (entry.seq <= this.tip.seq) return;
    if (this.known) this.known.add(entry, after);
    else this.known = new Timeline([entry]);
    this.tip = tipAfter(this.tip, entry, sealed.hash);
    this.size += sealed.text.length;
    if (entry.request) this.requests.set(entry.request.key, entry);
  }
}
