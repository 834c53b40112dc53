import { LRUCache } from 'lru-cache';
import { type Entry, type EffectiveEntry, Timeline, TimelineRevised } from '#engine';
import type { EventStore, StoredEntry } from '#event-store';
import type { Pace } from '../batch.js';

/** Reads a stored entry that must follow the hash `prev`, or throws. */
export type Unseal = (id: string, sealed: StoredEntry, prev: string | null) => Entry;

const KEPT_BYTES = 2 * 1024 * 1024;
const PAGE = 256;

interface Read {
  timeline?: Timeline;
  head: string | null;
  size: number;
}

/** A timeline just after a correction, which left its first `kept` lines alone and found `removed` after them. */
export interface Corrected {
  readonly timeline: Timeline;
  readonly kept: number;
  readonly removed: readonly EffectiveEntry[];
}

/** Only a correction needs a combat's timeline. The latest are kept, so that the next undo reads just the tail. */
export class Timelines {
  private readonly kept = new LRUCache<string, Read>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ size }) => Math.min(size + 1, KEPT_BYTES / 2),
  });

  constructor(
    private readonly store: EventStore,
    readonly unseal: Unseal,
    private readonly pacer: () => Pace,
  ) {}

  async correct(id: string, correction: Entry, { hash, text }: StoredEntry): Promise<Corrected> {
    const { timeline, head, size } = await this.before(id, correction.seq);
    const order = correction.events.find((event) => TimelineRevised.is(event));
    if (!timeline || head !== correction.prev || !order) throw new Error('The correction does not follow its log');
    const { kept } = order.data;
    const removed = timeline.effectiveEntries.slice(kept);
    timeline.add(correction);
    this.kept.set(id, { timeline, head: hash, size: size + text.length });
    return { timeline, kept, removed };
  }

  clear(): void {
    this.kept.clear();
  }

  private async before(id: string, seq: number): Promise<Read> {
    const known = this.kept.get(id);
    this.kept.delete(id);
    const read: Read = known?.timeline && known.timeline.seq < seq ? known : { head: null, size: 0 };
    const pace = this.pacer();
    for (let from = read.timeline?.entries.length ?? 0; from < seq; from += PAGE) {
      for (const sealed of await this.store.read(`combat-${id}`, from, Math.min(PAGE, seq - from))) {
        const entry = this.unseal(id, sealed, read.head);
        if (read.timeline) read.timeline.add(entry);
        else read.timeline = new Timeline([entry]);
        read.head = sealed.hash;
        read.size += sealed.text.length;
        await pace();
      }
    }
    return read;
  }
}
