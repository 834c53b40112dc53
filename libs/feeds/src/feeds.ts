import { LRUCache } from 'lru-cache';
import type { Links } from '#access';
import {
  archivedBy,
  type Caller,
  type CombatRepository,
  decodeEntry,
  pacer,
  REFEREE,
  streamOf,
  viewerOf,
} from '#combats';
import { type Entry, isCorrection, type Timeline } from '#engine';
import { type PositionedEntry, type StoredEntry, StoreUnavailable, UnknownPosition } from '#event-store';
import { invalid, Problem } from '#input';
import { feedEntry, type FeedMessage, type Provenance, provenanceOf } from './messages.js';
import { outlast } from './outlast.js';
import { StreamNotifier } from './stream-notifier.js';

/** It reads the log no further ahead than it is read itself, and ends when its signal aborts. */
export type Feed = AsyncIterable<FeedMessage>;

const PAGE = 64;
const RECENT_ENTRIES = 256;

/** Reads an entry without the one before it. */
const unsealAlone = (id: string, sealed: StoredEntry): Entry =>
  decodeEntry(id, sealed, (JSON.parse(sealed.text) as Entry).prev);

const unknownPlace = (whose: string): Problem =>
  invalid('Last-Event-ID', `${whose} has no such event id. Send the last id that it gave, or none to start over.`);

export class Feeds {
  private readonly bell: StreamNotifier;
  private readonly provenances = new LRUCache<string, Provenance>({ max: 1000 });
  /** The referee's form of the latest entries, by hash, so that many feeds make it once. */
  private readonly recent = new LRUCache<string, string>({
    max: RECENT_ENTRIES,
    maxSize: 2_000_000,
    sizeCalculation: ({ length }) => length,
  });

  constructor(
    private readonly shelf: CombatRepository,
    private readonly links: Links,
  ) {
    this.bell = new StreamNotifier(shelf.store);
  }

  /** The entries of all combats, for the referee. An id is a place in the store. */
  async all(caller: Caller, after: string | undefined, signal: AbortSignal): Promise<Feed> {
    if (caller.author.role !== 'referee') throw new Problem(403, 'Only the referee may follow all combats.');
    await this.shelf.store.readAll(after ?? null, 1).catch((error: unknown) => {
      throw error instanceof UnknownPosition ? unknownPlace('This feed') : error;
    });
    return this.followAll(after ?? null, signal);
  }

  /** The entries of one combat, as the caller may see them, until their link is revoked. An id is a seq. */
  async live(id: string, caller: Caller, after: string | undefined, signal: AbortSignal): Promise<Feed> {
    const { tip } = await this.shelf.open(id);
    if (after !== undefined && !(/^\d+$/.test(after) && Number(after) <= tip.seq)) throw unknownPlace(`Combat ${id}`);
    return this.followOne(id, caller, Number(after ?? -1) + 1, signal);
  }

  private async *followAll(after: string | null, signal: AbortSignal): Feed {
    for await (const entries of this.shelf.store.subscribe(after, signal)) {
      const pace = pacer();
      for (const recorded of entries) {
        const message = await this.message(recorded, signal);
        if (signal.aborted) return;
        if (message) yield message;
        await pace();
      }
    }
  }

  private async *followOne(id: string, caller: Caller, from: number, signal: AbortSignal): Feed {
    const watch = await this.bell.watch([streamOf(id), ...this.links.streamsOf(caller)], signal);
    try {
      while (!signal.aborted) {
        const page = await outlast(() => this.shelf.store.read(streamOf(id), from, PAGE), signal);
        // Asked after the reading, so that nothing which was entered after a revocation gets out.
        if (!(await outlast(() => this.links.isStillValid(caller), signal))) return;
        const pace = pacer();
        for (const sealed of page) {
          const data = await outlast(() => this.render(id, sealed, caller), signal);
          if (signal.aborted) return;
          yield { id: String(sealed.seq), data };
          from = sealed.seq + 1;
          await pace();
        }
        if (page.length < PAGE) await watch.grown();
      }
    } finally {
      watch.end();
    }
  }

  /** Only combats and their filing are told. Every other stream stays in the store. */
  private async message(recorded: PositionedEntry, signal: AbortSignal): Promise<FeedMessage | undefined> {
    const { stream, seq, position: id } = recorded;
    const [, kind, combat] = /^(combat|filing)-(.+)$/.exec(stream) ?? [];
    if (combat === undefined) return undefined;
    if (kind === 'filing')
      return { id, event: 'filing', data: JSON.stringify({ combat, archived: archivedBy(recorded) }) };
    try {
      return { id, data: await outlast(() => this.render(combat, recorded, REFEREE), signal) };
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      return { id, event: 'damaged', data: JSON.stringify({ combat, seq }) };
    }
  }

  private async render(id: string, sealed: StoredEntry, caller: Caller): Promise<string> {
    const isReferee = caller.author.role === 'referee';
    const known = isReferee ? this.recent.get(sealed.hash) : undefined;
    if (known !== undefined) return known;
    const entry = unsealAlone(id, sealed);
    const log = isReferee && !isCorrection(entry.command) ? undefined : await this.shelf.open(id);
    const timeline = (): Timeline => log?.timeline as Timeline;
    const provenance = await this.provenance(id, entry);
    const data = JSON.stringify(feedEntry(entry, provenance, viewerOf(caller, timeline), timeline));
    if (isReferee) this.recent.set(sealed.hash, data);
    return data;
  }

  private async provenance(id: string, entry: Entry): Promise<Provenance> {
    const first = async (): Promise<Entry> =>
      unsealAlone(id, (await this.shelf.store.read(streamOf(id), 0, 1))[0] as StoredEntry);
    const provenance = this.provenances.get(id) ?? provenanceOf(entry.seq === 0 ? entry : await first());
    this.provenances.set(id, provenance);
    return provenance;
  }
}
