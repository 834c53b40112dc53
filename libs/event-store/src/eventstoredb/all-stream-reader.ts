import {
  type AllStreamRecordedEvent,
  BACKWARDS,
  END,
  FORWARDS,
  type Position as LogPosition,
  type ReadPosition,
  START,
} from '@eventstore/db-client';
import { fingerprint, isOurStream } from '../adapter-support.js';
import { type Position, type PositionedEntry, UnknownPosition } from '../port.js';
import type { Connection } from './connection.js';
import { EntryAssembler, type EventMetadata, metadataOf } from './event-format.js';
import type { StreamReader } from './stream-reader.js';

const PAGE = 512;
const FIRST_PAGE_BACK = 8;

/** An entry's position names the event that completed it, and then its `seq`: a split append's entries share that event. */
const positionOf = ({ position }: AllStreamRecordedEvent, { hash }: EventMetadata, seq: number): Position =>
  `${position.commit}-${position.prepare}-${seq}-${fingerprint(hash)}`;

export function parsePosition(position: Position): LogPosition & { readonly seq: number } {
  const match = /^(\d{1,18})-(\d{1,18})-(\d{1,9})-[0-9a-f]*$/.exec(position);
  if (!match) throw new UnknownPosition();
  return { commit: BigInt(match[1]!), prepare: BigInt(match[2]!), seq: Number(match[3]) };
}

const ourMetadata = (event: AllStreamRecordedEvent): EventMetadata | undefined =>
  isOurStream(event.streamId) ? metadataOf(event) : undefined;

/** Whether the event is the last of its entry or, in a split append, the last of the whole append. */
const completes = (event: AllStreamRecordedEvent, { split, index, count }: EventMetadata): boolean =>
  split ? split.lastRevision === Number(event.revision) : index === count - 1;

/** Reads entries from `$all`, which also holds the server's own events and those of any other application. */
export class AllStreamReader {
  constructor(
    private readonly connection: Connection,
    private readonly streams: StreamReader,
  ) {}

  async *after(position: Position | null): AsyncGenerator<PositionedEntry> {
    const events = this.events(position === null ? START : parsePosition(position));
    if (position !== null) {
      const { seq } = parsePosition(position);
      const first = await events.next();
      const metadata = first.done ? undefined : ourMetadata(first.value);
      if (first.done || !metadata || !isPositionOf(first.value, metadata, position, seq)) throw new UnknownPosition();
      yield* this.splitEntries(first.value, metadata, seq + 1);
    }
    yield* this.assemble(events);
  }

  /** The events of one write lie side by side, so entries of different streams never mix. */
  async *assemble(events: AsyncIterable<AllStreamRecordedEvent>): AsyncGenerator<PositionedEntry> {
    const assembler = new EntryAssembler();
    for await (const event of events) {
      const metadata = ourMetadata(event);
      if (metadata?.split) {
        if (completes(event, metadata)) yield* this.splitEntries(event, metadata, metadata.split.firstSeq);
      } else if (metadata) {
        const entry = assembler.add(event, metadata);
        if (entry) yield { ...entry, stream: event.streamId, position: positionOf(event, metadata, entry.seq) };
      }
    }
  }

  async head(): Promise<Position | null> {
    let from: ReadPosition = END;
    for (let size = FIRST_PAGE_BACK; ; size = Math.min(size * 4, PAGE)) {
      const page = await this.connection.readAll(from, BACKWARDS, size);
      for (const event of page) {
        const metadata = ourMetadata(event);
        if (metadata && completes(event, metadata)) return positionOf(event, metadata, metadata.seq);
      }
      if (page.length < size) return null;
      from = page.at(-1)!.position;
    }
  }

  private async *events(from: ReadPosition): AsyncGenerator<AllStreamRecordedEvent, void> {
    let page = await this.connection.readAll(from, FORWARDS, PAGE);
    yield* page;
    while (page.length === PAGE) {
      page = await this.connection.readAll(page.at(-1)!.position, FORWARDS, PAGE);
      yield* page.slice(1);
    }
  }

  /** The entries from `fromSeq` on of the append that ends in `last`. Others lie between its writes, so its stream is read. */
  private async *splitEntries(
    last: AllStreamRecordedEvent,
    metadata: EventMetadata,
    fromSeq: number,
  ): AsyncGenerator<PositionedEntry> {
    if (fromSeq > metadata.seq) return;
    for await (const entry of this.streams.entries(last.streamId, fromSeq)) {
      yield { ...entry, stream: last.streamId, position: positionOf(last, metadata, entry.seq) };
      if (entry.seq >= metadata.seq) return;
    }
  }
}

/** Whether this store could have given `position` for entry `seq`, which `event` completes. */
const isPositionOf = (
  event: AllStreamRecordedEvent,
  metadata: EventMetadata,
  position: Position,
  seq: number,
): boolean =>
  completes(event, metadata) &&
  positionOf(event, metadata, seq) === position &&
  seq >= (metadata.split?.firstSeq ?? metadata.seq) &&
  seq <= metadata.seq;

export async function take<T>(items: AsyncIterable<T>, limit: number): Promise<T[]> {
  const taken: T[] = [];
  if (limit <= 0) return taken;
  for await (const item of items) if (taken.push(item) >= limit) break;
  return taken;
}
