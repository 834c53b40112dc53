import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { AppendTooLarge, type StoredEntry, StoreUnavailable, StreamDamaged, VersionConflict } from '../port.js';
import type { Connection } from './connection.js';
import { type CombatOrigin, combatOf, type EntryFields, NO_ORIGIN, originOf } from './event-context.js';
import { type SplitAppend, toEvents } from './event-format.js';
import type { NewEvent } from './messages.js';
import type { StreamReader, StreamEnd } from './stream-reader.js';
import type { StreamSettings } from './stream-settings.js';

/** A little under the 1 MiB that the server takes in one write. */
const WRITE_BYTES = 1024 * 1024 - 1024;
/** What a `SplitAppend` adds to an event's metadata, at most. */
const SPLIT_BYTES = 120;
const ENTRIES_PER_TURN = 100;
/** How often an append is begun, if events that are no entry keep getting in its way. */
const MAX_ATTEMPTS = 5;

interface WritePlan {
  /** The events of each write. */
  readonly writes: NewEvent[][];
  /** How many events each entry has. */
  readonly counts: number[];
  readonly origin: CombatOrigin;
}

/**
 * Appends at the revision that follows the entry before. What does not fit one write goes in several, and the last of
 * them makes it count: until then readers pass over it, and any other writer can cut it off by writing next.
 */
export class StreamWriter {
  constructor(
    private readonly connection: Connection,
    private readonly reader: StreamReader,
    private readonly settings: StreamSettings,
  ) {}

  async append(stream: string, entries: readonly StoredEntry[]): Promise<void> {
    const first = entries[0]!;
    const plan = await planWrites(stream, entries, await this.originFor(stream, first));
    await this.settings.prepareAppend(stream);
    let end = this.reader.lastKnownEnd(stream);
    if (end.seq !== first.seq) end = await this.reader.findEnd(stream);
    for (let attempt = 0; end.seq === first.seq; attempt++) {
      if (attempt === MAX_ATTEMPTS) throw unconfirmed(stream);
      const taken = await this.write(stream, end, plan);
      if (taken === undefined) return;
      // The stream may have grown by nothing that counts, such as the first writes of an instance that then died.
      end = await this.endOtherThan(stream, taken);
    }
    throw new VersionConflict(`Another writer has added to ${stream}.`);
  }

  private async originFor(stream: string, first: StoredEntry): Promise<CombatOrigin> {
    const combat = combatOf(stream);
    if (combat === undefined) return NO_ORIGIN;
    if (stream === `combat-${combat}` && first.seq === 0) return originOf(JSON.parse(first.text) as EntryFields);
    try {
      return (await this.reader.originOf(`combat-${combat}`)) ?? NO_ORIGIN;
    } catch (error) {
      // A damaged combat can still be archived.
      if (error instanceof StreamDamaged) return NO_ORIGIN;
      throw error;
    }
  }

  /**
   * The stream's end once a read shows why `revision` was refused. A leader refuses a revision as soon as it holds a
   * write there, but shows that write only when a quorum has it. It may be this very request's, from an earlier try.
   */
  private async endOtherThan(stream: string, revision: number): Promise<StreamEnd> {
    const giveUp = Date.now() + this.connection.settings.timeoutMs / 2;
    for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, 200)) {
      const isLastTry = Date.now() > giveUp;
      const end = await this.reader.findEnd(stream);
      if (end.revision !== revision) return end;
      if (isLastTry) throw unconfirmed(stream);
      await sleep(pauseMs);
    }
  }

  /** Resolves to nothing, or else to the revision that the server refused. */
  private async write(stream: string, end: StreamEnd, plan: WritePlan): Promise<number | undefined> {
    const { writes, counts, origin } = plan;
    const ends: StreamEnd[] = [];
    for (const count of counts) {
      const previous = ends.at(-1) ?? end;
      ends.push({ seq: previous.seq + 1, revision: previous.revision + count });
    }
    const split: SplitAppend = { id: randomUUID(), firstSeq: end.seq, lastRevision: ends.at(-1)!.revision - 1 };
    let { revision } = end;
    for (const events of writes) {
      const marked = writes.length === 1 ? events : events.map((event) => withSplit(event, split));
      if (!(await this.connection.append(stream, revision, marked))) return revision;
      revision += events.length;
    }
    this.reader.advance(stream, ends, origin);
    return undefined;
  }
}

const withSplit = (event: NewEvent, split: SplitAppend): NewEvent => ({
  ...event,
  metadata: `${event.metadata.slice(0, -1)},"split":${JSON.stringify(split)}}`,
});

async function planWrites(stream: string, entries: readonly StoredEntry[], origin: CombatOrigin): Promise<WritePlan> {
  const appendId = randomUUID();
  const plan: WritePlan = { writes: [], counts: [], origin };
  let room = 0;
  for (const entry of entries) {
    const events = toEvents(stream, entry, origin, appendId);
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

const sizeOf = ({ type, data, metadata }: NewEvent): number =>
  2 * type.length + Buffer.byteLength(data) + Buffer.byteLength(metadata) + SPLIT_BYTES;

const unconfirmed = (stream: string): StoreUnavailable =>
  new StoreUnavailable(
    `EventStoreDB holds a write to ${stream} that it has not confirmed, as when a cluster lacks its quorum. ` +
      'An earlier try of this request may yet be stored. Send it again with the same Idempotency-Key, or read first.',
  );

const tooLarge = ({ seq }: StoredEntry, { type }: NewEvent): AppendTooLarge =>
  new AppendTooLarge(
    `The ${type} event of entry ${seq} is over the 1 MiB that EventStoreDB takes at once. ` +
      'Do the same in smaller steps, or keep this combat in SQLite, which has no such limit.',
  );
