import {
  type AllStreamRecordedEvent,
  BACKWARDS,
  END,
  FORWARDS,
  type Position as LogPosition,
  type ReadPosition,
  START,
} from '@eventstore/db-client';
import { fingerprint, isOurStream } from '../entries.js';
import type { Position, PositionedEntry } from '../port.js';
import type { Connection } from './connection.js';
import { unknownPosition } from './errors.js';
import { Assembler, type Stamp, stampOf } from './event-format.js';
import type { StreamReader } from './stream-reader.js';

const PAGE = 512;
const FIRST_PAGE_BACK = 8;

/** An entry's position names the event that made it count, and then its `seq`: a split append's entries share that event. */
const positionOf = ({ position }: AllStreamRecordedEvent, { hash }: Stamp, seq: number): Position =>
  `${position.commit}-${position.prepare}-${seq}-${fingerprint(hash)}`;

export function parsePosition(position: Position): LogPosition & { readonly seq: number } {
  const match = /^(\d{1,18})-(\d{1,18})-(\d{1,9})-[0-9a-f]*$/.exec(position);
  if (!match) throw unknownPosition();
  return { commit: BigInt(match[1]!), prepare: BigInt(match[2]!), seq: Number(match[3]) };
}

const ourStamp = (event: AllStreamRecordedEvent): Stamp | undefined =>
  isOurStream(event.streamId) ? stampOf(event) : undefined;

const completes = (event: AllStreamRecordedEvent, { split, index, count }: Stamp): boolean =>
  split ? split.lastRevision === Number(event.revision) : index === count - 1;

/** Reads entries from `$all`, which also holds the server's own events and those of any other application. */
export class AllReader {
  constructor(
    private readonly connection: Connection,
    private readonly streams: StreamReader,
  ) {}

  async *after(position: Position | null): AsyncGenerator<PositionedEntry> {
    const events = this.events(position === null ? START : parsePosition(position));
    if (position !== null) {
      const { seq } = parsePosition(position);
      const first = await events.next();
      const stamp = first.done ? undefined : ourStamp(first.value);
      if (first.done || !stamp || !gave(first.value, stamp, position, seq)) throw unknownPosition();
      yield* this.splitEntries(first.value, stamp, seq + 1);
    }
    yield* this.assemble(events);
  }

  /** The events of one write lie side by side, so entries of different streams never mix. */
  async *assemble(events: AsyncIterable<AllStreamRecordedEvent>): AsyncGenerator<PositionedEntry> {
    const assembler = new Assembler();
    for await (const event of events) {
      const stamp = ourStamp(event);
      if (stamp?.split) {
        if (completes(event, stamp)) yield* this.splitEntries(event, stamp, stamp.split.firstSeq);
      } else if (stamp) {
        const entry = assembler.add(event, stamp);
        if (entry) yield { ...entry, stream: event.streamId, position: positionOf(event, stamp, entry.seq) };
      }
    }
  }

  async head(): Promise<Position | null> {
    let from: ReadPosition = END;
    for (let size = FIRST_PAGE_BACK; ; size = Math.min(size * 4, PAGE)) {
      const page = await this.connection.readAll(from, BACKWARDS, size);
      for (const event of page) {
        const stamp = ourStamp(event);
        if (stamp && completes(event, stamp)) return positionOf(event, stamp, stamp.seq);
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
    stamp: Stamp,
    fromSeq: number,
  ): AsyncGenerator<PositionedEntry> {
    if (fromSeq > stamp.seq) return;
    for await (const entry of this.streams.entries(last.streamId, fromSeq)) {
      yield { ...entry, stream: last.streamId, position: positionOf(last, stamp, entry.seq) };
      if (entry.seq >= stamp.seq) return;
    }
  }
}

const gave = (event: AllStreamRecordedEvent, stamp: Stamp, position: Position, seq: number): boolean =>
  completes(event, stamp) &&
  positionOf(event, stamp, seq) === position &&
  seq >= (stamp.split?.firstSeq ?? stamp.seq) &&
  seq <= stamp.seq;

export async function take<T>(items: AsyncIterable<T>, limit: number): Promise<T[]> {
  const taken: T[] = [];
  if (limit <= 0) return taken;
  for await (const item of items) if (taken.push(item) >= limit) break;
  return taken;
}
