import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JSONEventData } from '@eventstore/db-client';
import { AppendTooLarge, type StoredEntry, VersionConflict } from '../port.js';
import type { Connection } from './connection.js';
import { type SplitAppend, toEvents } from './event-format.js';
import type { StreamReader, StreamEnd } from './stream-reader.js';

/** A little under the 1 MiB that the server takes in one write. */
const WRITE_BYTES = 1024 * 1024 - 1024;
/** What a `SplitAppend` adds to an event's metadata, at most. */
const SPLIT_BYTES = 120;
const ENTRIES_PER_TURN = 100;

interface WritePlan {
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
    const remembered = this.reader.lastKnownEnd(stream);
    try {
      if (remembered.seq === seq) return await this.write(stream, remembered, plan);
    } catch (error) {
      if (!(error instanceof VersionConflict)) throw error;
    }
    // The stream may have grown by nothing that counts, such as the first writes of an instance that then died.
    const end = await this.reader.findEnd(stream);
    if (end.seq !== seq) throw new VersionConflict(`Another writer has added to ${stream}.`);
    await this.write(stream, end, plan);
  }

  private async write(stream: string, end: StreamEnd, { writes, counts }: WritePlan): Promise<void> {
    const ends: StreamEnd[] = [];
    for (const count of counts) {
      const previous = ends.at(-1) ?? end;
      ends.push({ seq: previous.seq + 1, revision: previous.revision + count });
    }
    const split: SplitAppend = { id: randomUUID(), firstSeq: end.seq, lastRevision: ends.at(-1)!.revision - 1 };
    let { revision } = end;
    for (const events of writes) {
      const marked = writes.length === 1 ? events : events.map((event) => withSplit(event, split));
      await this.connection.append(stream, revision, marked);
      revision += events.length;
    }
    this.reader.advance(stream, ends);
  }
}

const withSplit = (event: JSONEventData, split: SplitAppend): JSONEventData => ({
  ...event,
  metadata: { ...(event.metadata as object), split },
});

async function planWrites(entries: readonly StoredEntry[]): Promise<WritePlan> {
  const appendId = randomUUID();
  const plan: WritePlan = { writes: [], counts: [] };
  let room = 0;
  for (const entry of entries) {
    const events = toEvents(entry, appendId);
    plan.counts.push(events.length);
    if (plan.counts.length % ENTRIES_PER_TURN === 0) await nextTurn();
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
