import { setTimeout as sleep } from 'node:timers/promises';
import {
  type EventStore,
  type Position,
  type PositionedEntry,
  StoreUnavailable,
  UnknownPosition,
  sqliteCode,
} from '#event-store';
import { Batch, type Pace } from './batch.js';
import { Timelines, type Unseal } from './combats/timelines.js';
import { type Checkpoint, isCorrupt, Tables } from './tables.js';

const BATCH = 256;
/** How long the follower lets entries gather, so that many share a commit. */
const GATHER_MS = 100;
const RETRY_MS = 1000;

/** Told of each step: the share of the log that is read, from 0 to 1, and how many entries the step took. */
export type Progress = (share: number, entries: number) => void;

export interface Surroundings {
  readonly store: EventStore;
  /** Or `:memory:`. */
  readonly file: string;
  readonly unseal: Unseal;
  /** Makes the `Pace` for one stretch of work. */
  readonly pacer: () => Pace;
}

const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** Keeps the tables in step with the log. */
export class ReadModels {
  private readonly store: EventStore;
  private readonly tables: Tables;
  private readonly timelines: Timelines;
  private readonly closing = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  private outage?: StoreUnavailable;

  constructor(private readonly around: Surroundings) {
    this.store = around.store;
    this.tables = new Tables(around.file);
    this.timelines = new Timelines(around.store, around.unseal, around.pacer);
  }

  /** Runs a query on tables that hold everything that was stored before the call. */
  read<T>(query: (tables: Tables) => T): Promise<T> {
    return this.inTurn(async () => {
      for (;;) {
        const build = await this.catchUp();
        const answer = this.tables.snapshot(() => this.tables.checkpoint.build === build && [query(this.tables)]);
        if (answer) return answer[0] as T;
      }
    });
  }

  rebuild(progress?: Progress): Promise<void> {
    return this.inTurn(async () => {
      this.startOver();
      await this.catchUp(progress);
    });
  }

  /** Takes in entries as they are stored, until `close`. It outlasts an absent store and a full disk. */
  async follow(onFault: (error: unknown) => void): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      try {
        let after = await this.read(({ checkpoint }) => checkpoint.position);
        for await (const entries of this.store.subscribe(after, signal)) {
          await this.inTurn(() => this.takeNews(after, entries));
          after = entries.at(-1)?.position ?? after;
          if (entries.length < BATCH) await pause(GATHER_MS, signal);
        }
      } catch (error) {
        if (!(error instanceof StoreUnavailable || error instanceof UnknownPosition)) onFault(error);
      }
      await pause(RETRY_MS, signal);
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.queue;
    this.tables.close();
  }

  /** A query, or another process, may have taken some or all of a subscription's entries already. */
  private async takeNews(after: Position | null, entries: readonly PositionedEntry[]): Promise<void> {
    const { checkpoint } = this.tables;
    const taken = [after, ...entries.map(({ position }) => position)].indexOf(checkpoint.position);
    if (taken < 0 || !(await this.take(checkpoint, entries.slice(taken)))) await this.catchUp();
  }

  /** Reads up to where the log ends now, and gives the build that got there. */
  private async catchUp(progress?: Progress): Promise<string> {
    for (;;) {
      const { checkpoint } = this.tables;
      try {
        if (await this.readUpTo(checkpoint, await this.store.head(), progress)) return checkpoint.build;
      } catch (error) {
        if (!(error instanceof UnknownPosition)) throw error;
        this.startOver();
      }
    }
  }

  private async readUpTo(from: Checkpoint, head: Position | null, progress?: Progress): Promise<boolean> {
    for (let { position } = from; position !== head;) {
      const entries = await this.store.readAll(position, BATCH);
      if (!(await this.take({ build: from.build, position }, entries))) return false;
      position = entries.at(-1)?.position ?? head;
      if (position && head) progress?.(this.store.share(position, head), entries.length);
      if (entries.some((entry) => entry.position === head)) break;
    }
    return true;
  }

  /** False if another process got there first. */
  private async take(from: Checkpoint, entries: readonly PositionedEntry[]): Promise<boolean> {
    this.checkOpen();
    const last = entries.at(-1);
    if (!last) return true;
    const pace = this.around.pacer();
    const batch = new Batch(this.tables, this.timelines);
    for (const entry of entries) {
      await batch.take(entry);
      await pace();
    }
    const write = await batch.close(pace);
    return this.tables.advance(from, last.position, write);
  }

  private startOver(): void {
    this.timelines.clear();
    this.tables.clear();
  }

  private checkOpen(): void {
    if (this.closing.signal.aborted) throw new StoreUnavailable('Roundkeeper is stopping.');
  }

  /** Those who wait behind a turn that finds the store away share its answer, and not each its timeout. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const { outage } = this;
    const turn = this.queue.then(() => {
      this.checkOpen();
      if (this.outage && this.outage !== outage) throw this.outage;
      return this.mending(work);
    });
    this.queue = turn.catch((error: unknown) => {
      if (error instanceof StoreUnavailable) this.outage = error;
    });
    return turn;
  }

  private mending<T>(work: () => Promise<T>): Promise<T> {
    return work()
      .catch((error: unknown) => {
        if (!isCorrupt(error)) throw error;
        this.tables.discard();
        return work();
      })
      .catch((error: unknown) => {
        if (sqliteCode(error) === undefined) throw error;
        throw new StoreUnavailable(`The read models cannot be brought up to date: ${(error as Error).message}.`);
      });
  }
}
