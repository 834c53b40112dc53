import { setImmediate as breathe } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { EventStore, StoredEntry } from '#event-store';
import { Problem } from '#input';
import { CombatLog, streamOf } from './combat-log.js';
import { isId } from './ids.js';

/** Stored text of the logs that are kept folded. In memory they take about twice as much. */
const KEPT_BYTES = 16 * 1024 * 1024;
/** Entries read at a time: about a millisecond's work, which is as long as others wait. */
const PAGE = 100;

export const noSuchCombat = (id: string): Problem =>
  new Problem(404, `There is no combat "${id.slice(0, 80)}". List the combats to see their ids.`);

/** Gives each combat's log up to date: the fold that it has kept, and then the tail from the store. */
export class CombatRepository {
  // A log larger than the whole shelf still counts as less, so that the one in play always stays.
  private readonly kept = new LRUCache<string, CombatLog>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ size }) => Math.min(size + 1, KEPT_BYTES / 4),
  });
  private readonly queues = new Map<string, Promise<unknown>>();

  private gathering?: Promise<void>;

  constructor(readonly store: EventStore) {}

  /** The log, which has no entry if there is no such combat. */
  async find(id: string): Promise<CombatLog> {
    const log = this.kept.get(id) ?? new CombatLog(id);
    if (!isId(id)) return log;
    const { size } = log;
    try {
      for await (const page of this.pages(id, log.tip.seq + 1)) log.absorb(page);
    } catch (error) {
      if (error instanceof Problem) this.kept.delete(id);
      throw error;
    }
    if (log.size !== size) this.keep(log);
    return log;
  }

  async open(id: string): Promise<CombatLog> {
    const log = await this.find(id);
    if (!log.exists) throw noSuchCombat(id);
    return log;
  }

  /** A combat's entries as they are stored, sound or not. Other requests get their turn between pages. */
  async *pages(id: string, from = 0): AsyncGenerator<StoredEntry[]> {
    while (isId(id)) {
      const page = await this.store.read(streamOf(id), from, PAGE);
      const last = page.at(-1);
      if (last) yield page;
      if (!last || page.length < PAGE) return;
      from = last.seq + 1;
      await breathe();
    }
  }

  /** Keeps a log that has grown. */
  keep(log: CombatLog): void {
    // The cache weighs a value only when it is new to it.
    this.kept.delete(log.id);
    this.kept.set(log.id, log);
  }

  /** Runs the writers of one combat one after another, so that they conflict only with other instances. */
  inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const turn = this.queues.get(id)?.then(work) ?? this.gathered().then(work);
    const leave = (): void => void (this.queues.get(id) === done && this.queues.delete(id));
    const done = turn.then(leave, leave);
    this.queues.set(id, done);
    return turn;
  }

  /** Requests that arrive together go through each stage together, which keeps that stage's code in the processor's cache. */
  private gathered(): Promise<void> {
    return (this.gathering ??= breathe().then(() => void (this.gathering = undefined)));
  }
}
