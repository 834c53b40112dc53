import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JSONEventData } from '@eventstore/db-client';
import { AppendTooLarge, type StoredEntry, VersionConflict } from '../port.js';
import type { Connection } from './connection.js';
import { type Split, toEvents } from './event-format.js';
import type { StreamReader, Tip } from './stream-reader.js';

/** A little under the 1 MiB that the server takes in one write. */
const WRITE_BYTES = 1024 * 1024 - 1024;
/** What a `Split` adds to an event's metadata, at most. */
const SPLIT_BYTES = 120;
const ENTRIES_PER_TURN = 100;

interface Plan {
  /** The events of each write. */
  readonly writes: JSONEventData[][];
  /** How many events each entry has. */
  readonly counts: number[];
}

/**
 * Appends at the revision that follows the entry before. What does not fit one write goes in several, and the last of
 * them makes it count: until then readers pass over it, and any other writer can cut it off by writing next.
 */
export class StreamWriter {
  constructor(
    private readonly connection: Connection,
    private readonly reader: StreamReader,
  ) {}

  async append(stream: string, entries: readonly StoredEntry[]): Promise<void> {
    const { seq } = entries[0]!;
    const plan = await planWrites(entries);
    const remembered = this.reader.lastTip(stream);
    try {
      if (remembered.seq === seq) return await this.write(stream, remembered, plan);
    } catch (error) {
      if (!(error instanceof VersionConflict)) throw error;
    }
    // The stream may have grown by nothing that counts, such as the first writes of an instance that then died.
    const tip = await this.reader.findTip(stream);
    if (tip.seq !== seq) throw new VersionConflict(`Another writer has added to ${stream}.`);
    await this.write(stream, tip, plan);
  }

  private async write(stream: string, tip: Tip, { writes, counts }: Plan): Promise<void> {
    let end = tip.revision;
    const tips = counts.map((count, index) => ({ seq: tip.seq + index + 1, revision: (end += count) }));
    const split: Split = { id: randomUUID(), firstSeq: tip.seq, lastRevision: end - 1 };
    let { revision } = tip;
    for (const events of writes) {
      const marked = writes.length === 1 ? events : events.map((event) => withSplit(event, split));
      await this.connection.append(stream, revision, marked);
      revision += events.length;
    }
    this.reader.advance(stream, tips);
  }
}

const withSplit = (event: JSONEventData, split: Split): JSONEventData => ({
  ...event,
  metadata: { ...(event.metadata as object), split },
});

async function planWrites(entries: readonly StoredEntry[]): Promise<Plan> {
  const appendId = randomUUID();
  const plan: Plan = { writes: [], counts: [] };
  let room = 0;
  for (const entry of entries) {
    const events = toEvents(entry, appendId);
    if (plan.counts.push(events.length) % ENTRIES_PER_TURN === 0) await nextTurn();
    for (const event of events) {
      const size = sizeOf(event);
      if (size > WRITE_BYTES) throw tooLarge(entry, event);
      if (size > room) {
        plan.writes.push([]);
        room = WRITE_BYTES;
      }
      plan.writes.at(-1)!.push(event);
      room -= size;
    }
  }
  return plan;
}

const sizeOf = ({ type, data, metadata }: JSONEventData): number =>
  2 * type.length + Buffer.byteLength(JSON.stringify(data) + JSON.stringify(metadata)) + SPLIT_BYTES;

const tooLarge = ({ seq }: StoredEntry, { type }: JSONEventData): AppendTooLarge =>
  new AppendTooLarge(
    `The ${type} event of entry ${seq} is over the 1 MiB that EventStoreDB takes at once. ` +
      'Do the same in smaller steps, or keep this combat in SQLite, which has no such limit.',
  );
