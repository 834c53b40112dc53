import { BACKWARDS, END } from '@eventstore/db-client';
import { checkAppend } from '../adapter-support.js';
import type { EventStore, Position, PositionedEntry, StoredEntry } from '../port.js';
import { AllStreamReader, parsePosition, take } from './all-stream-reader.js';
import { Connection } from './connection.js';
import { StreamReader } from './stream-reader.js';
import { StreamWriter } from './stream-writer.js';
import { Subscriptions } from './subscriptions.js';

/** The log in EventStoreDB, an event for each domain event. Any number of instances may share it. */
export class EventStoreDbStore implements EventStore {
  private readonly connection: Connection;
  private readonly streams: StreamReader;
  private readonly writer: StreamWriter;
  private readonly all: AllStreamReader;
  private readonly subscriptions: Subscriptions;

  constructor(connectionString: string) {
    this.connection = new Connection(connectionString);
    this.streams = new StreamReader(this.connection);
    this.writer = new StreamWriter(this.connection, this.streams);
    this.all = new AllStreamReader(this.connection, this.streams);
    this.subscriptions = new Subscriptions(this.connection, this.all);
  }

  async append(stream: string, entries: readonly StoredEntry[]): Promise<void> {
    checkAppend(stream, entries);
    if (entries.length > 0) await this.writer.append(stream, entries);
  }

  read(stream: string, fromSeq = 0, limit = Infinity): Promise<StoredEntry[]> {
    return take(this.streams.entries(stream, fromSeq), limit);
  }

  readAll(after: Position | null, limit: number): Promise<PositionedEntry[]> {
    return take(this.all.after(after), limit);
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<readonly PositionedEntry[]> {
    return this.subscriptions.subscribe(after, signal);
  }

  head(): Promise<Position | null> {
    return this.all.head();
  }

  share(position: Position, head: Position): number {
    return Math.min(1, Number(parsePosition(position).commit + 1n) / Number(parsePosition(head).commit + 1n));
  }

  async ping(): Promise<void> {
    await this.connection.readAll(END, BACKWARDS, 1);
  }

  close(): Promise<void> {
    this.subscriptions.close();
    this.connection.close();
    return Promise.resolve();
  }
}
