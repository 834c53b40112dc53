import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Links } from '#access';
import {
  archivedBy,
  type Caller,
  CombatRepository,
  combatStreamName,
  decodeEntry,
  pacer,
  REFEREE,
  runPaced,
} from '#combats';
import { isCorrection, Timeline } from '#engine';
import {
  type EventStore,
  type PositionedEntry,
  type StoredEntry,
  StoreUnavailable,
  UnknownPosition,
} from '#event-store';
import { invalid, Problem } from '#input';
import { EVENT_STORE } from '../services/services.module.js';
import { feedEntry, type FeedMessage } from './feed-messages.js';
import { retryWhileUnavailable } from './retry-while-unavailable.js';
import { StoreWatcher } from './store-watcher.js';

/** A feed reads the log only as fast as its consumer takes messages, and ends when its signal aborts. */
export type Feed = AsyncIterable<FeedMessage>;

const PAGE_SIZE = 64;

const unknownEventId = (whose: string): Problem =>
  invalid('Last-Event-ID', `${whose} has no such event id. Send the last id that it gave, or none to start over.`);

@Injectable()
export class FeedsService {
  /** The latest entries as the referee gets them, by hash, so that many feeds render an entry once. */
  private readonly recent = new LRUCache<string, string>({
    max: 256,
    maxSize: 2_000_000,
    sizeCalculation: ({ length }) => length,
  });

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly repository: CombatRepository,
    private readonly links: Links,
    private readonly watcher: StoreWatcher,
  ) {}

  /** The entries of all combats, for the referee. A message's id is its position in the store. */
  async all(caller: Caller, after: string | undefined, signal: AbortSignal): Promise<Feed> {
    if (caller.author.role !== 'referee') throw new Problem(403, 'Only the referee may follow all combats.');
    await this.store.readAll(after ?? null, 1).catch((error: unknown) => {
      throw error instanceof UnknownPosition ? unknownEventId('This feed') : error;
    });
    return this.followAll(after ?? null, signal);
  }

  /** The entries of one combat, as the caller may see them, until their link is revoked. A message's id is its seq. */
  async live(id: string, caller: Caller, after: string | undefined, signal: AbortSignal): Promise<Feed> {
    const { seq } = await this.repository.open(id);
    if (after !== undefined && !(/^\d+$/.test(after) && Number(after) <= seq)) throw unknownEventId(`Combat ${id}`);
    return this.followOne(id, caller, Number(after ?? -1) + 1, signal);
  }

  private async *followAll(after: string | null, signal: AbortSignal): Feed {
    for await (const entries of this.store.subscribe(after, signal)) {
      const pace = pacer();
      for (const stored of entries) {
        const message = await this.toMessage(stored, signal);
        if (signal.aborted) return;
        if (message) yield message;
        await pace();
      }
    }
  }

  private async *followOne(id: string, caller: Caller, from: number, signal: AbortSignal): Feed {
    const stream = combatStreamName(id);
    const retry = <T>(read: () => Promise<T>): Promise<T> => retryWhileUnavailable(read, signal);
    // One pacer for the feed's life, so that feeds which are woken together take turns.
    const pace = pacer(undefined, caller.author.link);
    for await (const wakeAgain of this.watcher.watch([stream, ...this.links.streamsOf(caller)], signal)) {
      await pace();
      const page = await retry(() => this.store.read(stream, from, PAGE_SIZE));
      // The link is checked after the read, so that no entry which was stored after a revocation is sent.
      if (!(await retry(() => this.links.isStillValid(caller)))) return;
      for (const stored of page) {
        const data = await retry(() => this.render(id, stored, caller));
        if (signal.aborted) return;
        yield { id: String(stored.seq), data };
        from = stored.seq + 1;
        await pace();
      }
      if (page.length === PAGE_SIZE) wakeAgain();
    }
  }

  /** Only entries of combats and their archiving make a message. Secrets, links and campaigns are never sent. */
  private async toMessage(stored: PositionedEntry, signal: AbortSignal): Promise<FeedMessage | undefined> {
    const { stream, seq, position: id } = stored;
    const [, kind, combat] = /^(combat|filing)-(.+)$/.exec(stream) ?? [];
    if (combat === undefined) return undefined;
    if (kind === 'filing')
      return { id, event: 'filing', data: JSON.stringify({ combat, archived: archivedBy(stored) }) };
    try {
      return { id, data: await retryWhileUnavailable(() => this.render(combat, stored, REFEREE), signal) };
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      return { id, event: 'damaged', data: JSON.stringify({ combat, seq }) };
    }
  }

  private async render(id: string, stored: StoredEntry, caller: Caller): Promise<string> {
    const isReferee = caller.author.role === 'referee';
    const cached = isReferee ? this.recent.get(stored.hash) : undefined;
    if (cached !== undefined) return cached;
    const entry = decodeEntry(id, stored);
    const timeline = await this.timelineOf(id, isReferee && !isCorrection(entry.command));
    const data = JSON.stringify(
      await runPaced(feedEntry(entry, timeline, caller), pacer(undefined, caller.author.link)),
    );
    if (isReferee) this.recent.set(stored.hash, data);
    return data;
  }

  /** The combat's timeline. If the log is damaged and `namesOnly` are needed, those of its first entry will do. */
  private async timelineOf(id: string, namesOnly: boolean): Promise<Timeline> {
    try {
      return (await this.repository.open(id)).timeline;
    } catch (error) {
      if (!namesOnly || !(error instanceof Problem)) throw error;
      const [first] = await this.repository.readStored(id, 0, 1);
      return new Timeline([decodeEntry(id, first as StoredEntry)]);
    }
  }
}
