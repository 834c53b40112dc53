import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Position, type PositionedEntry, StoreUnavailable } from '../port.js';
import { ChangeSignal } from '../change-signal.js';
import { type AllStreamReader, take } from './all-stream-reader.js';
import type { LiveEvents } from './live-events.js';

const BATCH = 256;
const RECENT_CHARACTERS = 2_000_000;

const backOff = (failures: number, signal: AbortSignal): Promise<void> =>
  sleep(Math.min(25 * 2 ** failures, 1000), undefined, { signal }).catch(() => undefined);

/**
 * Subscribers catch up by reading, and then share one subscription to the server, since a connection carries only so many
 * calls. When that one drops, they read on from their own checkpoints, and the first to reach the end opens another.
 */
export class Subscriptions {
  private live: { position: Position | null; readonly stop: AbortController } | undefined;
  /** The latest entries, each under the position before it. */
  private readonly recent = new LRUCache<string, PositionedEntry>({
    maxSize: RECENT_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });
  private readonly reads = new Map<Position | null, Promise<PositionedEntry[]>>();
  private readonly changeSignal = new ChangeSignal();
  /** Counts notifications, so that a subscriber does not wait for one that came during its read. */
  private changes = 0;
  private subscribers = 0;
  private drops = 0;
  private closed = false;

  constructor(
    private readonly liveEvents: LiveEvents,
    private readonly all: AllStreamReader,
  ) {}

  async *subscribe(after: Position | null, signal: AbortSignal): AsyncGenerator<readonly PositionedEntry[]> {
    this.subscribers++;
    try {
      for (let failures = 0; !signal.aborted && !this.closed;) {
        const { changes } = this;
        const batch = await this.next(after);
        failures = batch ? 0 : failures + 1;
        if (signal.aborted || this.closed) return;
        if (!batch) await backOff(failures, signal);
        else if (batch.length > 0) {
          after = batch.at(-1)!.position;
          yield batch;
        } else if (!this.live) void this.follow(after);
        else if (changes === this.changes) await this.changeSignal.wait(signal);
      }
    } finally {
      if (--this.subscribers === 0) this.live?.stop.abort();
    }
  }

  close(): void {
    this.closed = true;
    this.live?.stop.abort();
    this.changed();
  }

  /** The entries after a position, or undefined while the store is away. */
  private async next(after: Position | null): Promise<PositionedEntry[] | undefined> {
    const batch: PositionedEntry[] = [];
    let entry = this.recent.peek(after ?? '');
    while (entry && batch.push(entry) < BATCH) entry = this.recent.peek(entry.position);
    if (batch.length > 0 || this.live?.position === after) return batch;
    const read = this.reads.get(after) ?? take(this.all.after(after), BATCH);
    this.reads.set(after, read);
    try {
      return await read;
    } catch (error) {
      if (error instanceof StoreUnavailable) return undefined;
      throw error;
    } finally {
      this.reads.delete(after);
    }
  }

  private async follow(position: Position | null): Promise<void> {
    const live = (this.live = { position, stop: new AbortController() });
    const { signal } = live.stop;
    this.changed();
    try {
      const events = this.liveEvents.after(await this.all.resumeAt(position), signal);
      for await (const entry of this.all.assemble(events)) {
        this.recent.set(live.position ?? '', entry);
        live.position = entry.position;
        this.drops = 0;
        this.changed();
      }
    } catch {
      // However it ended, the subscribers' next read tells whether the store is away.
    }
    await backOff(this.drops++, signal);
    this.live = undefined;
    this.recent.clear();
    this.changed();
  }

  private changed(): void {
    this.changes++;
    this.reads.clear();
    this.changeSignal.notify();
  }
}
