import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'es-toolkit/promise';
import { type CombatRepository, pacer } from '#combats';
import {
  type EventStore,
  type Position,
  type PositionedEntry,
  StoreUnavailable,
  UnknownPosition,
  sqliteCode,
} from '#event-store';
import { isHeavy } from './heavy-batch.js';
import { ProjectionBatch } from './projection-batch.js';
import { TimelineCache } from './timeline-cache.js';
import { type Checkpoint, mayBeDamage, ReadModelDatabase } from '../database/read-model-database.js';

const BATCH_SIZE = 256;
/** How long `follow` lets entries gather, so that many share a commit. */
const GATHER_MS = 100;
const RETRY_MS = 1000;

/** Called after each batch, with the share of the log that is read, from 0 to 1, and the size of the batch. */
export type Progress = (share: number, entries: number) => void;

/** Has another thread bring the same file up to date, and resolves to the `build` of its checkpoint. */
export type CatchUpElsewhere = () => Promise<string>;

const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** Keeps the read models up to date with the log. */
export class Projector {
  private readonly store: EventStore;
  private readonly db: ReadModelDatabase;
  private readonly timelines: TimelineCache;
  private readonly closing = new AbortController();
  private readonly mutex = new Mutex();
  private outage?: StoreUnavailable;
  private elsewhere?: CatchUpElsewhere;
  /** The messages of errors that came again after a rebuild, and so are no sign of a damaged file. */
  private readonly notDamage = new Set<string>();

  constructor(combats: CombatRepository, file: string) {
    this.store = combats.store;
    this.db = new ReadModelDatabase(file);
    this.timelines = new TimelineCache(combats);
  }

  /** Runs a query on tables that hold everything that was stored before the call. */
  read<T>(query: (db: ReadModelDatabase) => T): Promise<T> {
    return this.exclusively(async () => {
      for (;;) {
        const build = await this.catchUp();
        // Another process may have cleared the tables since.
        const answer = this.db.snapshot(() => this.db.checkpoint.build === build && { value: query(this.db) });
        if (answer) return answer.value;
      }
    });
  }

  rebuild(progress?: Progress): Promise<void> {
    return this.exclusively(async () => {
      this.clear();
      await this.catchUp(progress);
    });
  }

  /** Projects entries as they are stored, until `close`. It retries while the store is down or the disk is full. */
  async follow(onFault: (error: unknown) => void, elsewhere?: CatchUpElsewhere): Promise<void> {
    this.elsewhere = elsewhere;
    const { signal } = this.closing;
    while (!signal.aborted) {
      try {
        let after = await this.read(({ checkpoint }) => checkpoint.position);
        for await (const entries of this.store.subscribe(after, signal)) {
          await this.exclusively(() => this.projectSubscribed(after, entries));
          after = entries.at(-1)?.position ?? after;
          if (entries.length < BATCH_SIZE) await pause(GATHER_MS, signal);
        }
      } catch (error) {
        if (!(error instanceof StoreUnavailable || error instanceof UnknownPosition)) onFault(error);
      }
      await pause(RETRY_MS, signal);
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.mutex.acquire();
    this.mutex.release();
    this.db.close();
  }

  /** Projects a subscription's entries, less those that a query or another process has projected already. */
  private async projectSubscribed(after: Position | null, entries: readonly PositionedEntry[]): Promise<void> {
    const { checkpoint } = this.db;
    const alreadyProjected = [after, ...entries.map(({ position }) => position)].indexOf(checkpoint.position);
    const rest = entries.slice(alreadyProjected);
    if (alreadyProjected < 0 || (this.elsewhere && isHeavy(rest)) || !(await this.project(checkpoint, rest)))
      await this.catchUp();
  }

  /** Projects the log up to its present end, and returns the `build` of the checkpoint that got there. */
  private async catchUp(progress?: Progress): Promise<string> {
    for (;;) {
      const { checkpoint } = this.db;
      try {
        if (await this.readUpTo(checkpoint, await this.store.head(), progress)) return checkpoint.build;
      } catch (error) {
        if (!(error instanceof UnknownPosition)) throw error;
        this.clear();
      }
    }
  }

  private async readUpTo(from: Checkpoint, head: Position | null, progress?: Progress): Promise<boolean> {
    for (let { position } = from; position !== head;) {
      const entries = await this.store.readAll(position, BATCH_SIZE);
      if (this.elsewhere && isHeavy(entries)) return this.leaveTo(this.elsewhere, from);
      if (!(await this.project({ build: from.build, position }, entries))) return false;
      position = entries.at(-1)?.position ?? head;
      if (position && head) progress?.(this.store.share(position, head), entries.length);
      if (entries.some((entry) => entry.position === head)) break;
    }
    return true;
  }

  private async leaveTo(elsewhere: CatchUpElsewhere, from: Checkpoint): Promise<boolean> {
    this.checkOpen();
    if ((await elsewhere()) === from.build) return true;
    // The other thread may have put a new file in place of the one that is open here.
    this.db.close();
    return false;
  }

  /** Returns false, having written nothing, if another process moved the checkpoint first. */
  private async project(from: Checkpoint, entries: readonly PositionedEntry[]): Promise<boolean> {
    this.checkOpen();
    const last = entries.at(-1);
    if (!last) return true;
    const pace = pacer();
    const batch = new ProjectionBatch(this.db, this.timelines);
    for (const entry of entries) {
      await batch.add(entry);
      await pace();
    }
    const write = await batch.prepareWrite();
    return this.db.advance(from, last.position, write);
  }

  private clear(): void {
    this.timelines.clear();
    this.db.clear();
  }

  private checkOpen(): void {
    if (this.closing.signal.aborted) throw new StoreUnavailable('Roundkeeper is stopping.');
  }

  /** Runs one job at a time. If one finds the store down, those waiting fail with it, and do not each time out. */
  private async exclusively<T>(work: () => Promise<T>): Promise<T> {
    const earlierOutage = this.outage;
    await this.mutex.acquire();
    try {
      this.checkOpen();
      if (this.outage && this.outage !== earlierOutage) throw this.outage;
      return await this.recoverFromCorruption(work);
    } catch (error) {
      if (error instanceof StoreUnavailable) this.outage = error;
      throw error;
    } finally {
      this.mutex.release();
    }
  }

  private recoverFromCorruption<T>(work: () => Promise<T>): Promise<T> {
    return work()
      .catch((error: unknown) => {
        if (!mayBeDamage(error) || this.notDamage.has(error.message)) throw error;
        this.db.discard();
        return work().catch((again: unknown) => {
          if (mayBeDamage(again)) this.notDamage.add(again.message);
          throw again;
        });
      })
      .catch((error: unknown) => {
        if (sqliteCode(error) === undefined) throw error;
        throw new StoreUnavailable(`The read models cannot be brought up to date: ${(error as Error).message}.`);
      });
  }
}
