import { LRUCache } from 'lru-cache';
import type { StoredEntry } from '../port.js';
import type { Connection } from './connection.js';
import { Assembler, type Split, stampOf } from './event-format.js';

/** The `seq` and the revision that a stream's next entry would have. */
export interface Tip {
  readonly seq: number;
  readonly revision: number;
}

/** What is known of a stream. An entry has many events, so its `seq` does not tell its revision. */
interface Bookmarks {
  /** By `seq`, the revision from which to look for that entry. */
  readonly starts: number[];
  tip: Tip;
}

const PAGE = 512;
const REMEMBERED_STREAMS = 10_000;

export class StreamReader {
  private readonly known = new LRUCache<string, Bookmarks>({ max: REMEMBERED_STREAMS });

  constructor(private readonly connection: Connection) {}

  /** The whole entries from `fromSeq` on. Events of a split append that is unfinished or abandoned are passed over. */
  async *entries(stream: string, fromSeq: number): AsyncGenerator<StoredEntry> {
    const marks = this.bookmarks(stream);
    const assembler = new Assembler();
    const finished = new Map<string, boolean>();
    let seq = Math.max(0, Math.min(fromSeq, marks.starts.length - 1));
    while (marks.starts[seq] === undefined) seq--;
    let revision = marks.starts[seq]!;
    for (let more = true; more;) {
      const page = await this.connection.readStream(stream, revision, PAGE);
      more = page.length === PAGE;
      for (const event of page) {
        const stamp = stampOf(event);
        const split = stamp?.split;
        if (split && !finished.has(split.id)) finished.set(split.id, await this.isFinished(stream, split));
        const counts = stamp && (!split || finished.get(split.id));
        // The append finished during this read, which ends where the stream stood before it.
        if (!counts && split?.lastRevision === Number(event.revision)) return;
        revision = Number(event.revision) + 1;
        const entry = counts ? assembler.add(event, stamp) : undefined;
        if (!entry) continue;
        seq = entry.seq + 1;
        marks.starts[seq] = revision;
        if (entry.seq >= fromSeq) yield entry;
      }
    }
    marks.tip = { seq, revision };
  }

  /** The tip as it was last seen; the stream may have grown since. */
  lastTip(stream: string): Tip {
    return this.bookmarks(stream).tip;
  }

  async findTip(stream: string): Promise<Tip> {
    await this.entries(stream, Infinity).next();
    return this.lastTip(stream);
  }

  /** Notes entries that this instance has written, each by the tip after it. */
  advance(stream: string, tips: readonly Tip[]): void {
    const marks = this.bookmarks(stream);
    for (const tip of tips) {
      marks.starts[tip.seq] = tip.revision;
      marks.tip = tip;
    }
  }

  private bookmarks(stream: string): Bookmarks {
    const marks = this.known.get(stream) ?? { starts: [0], tip: { seq: 0, revision: 0 } };
    this.known.set(stream, marks);
    return marks;
  }

  private async isFinished(stream: string, { id, lastRevision }: Split): Promise<boolean> {
    const [last] = await this.connection.readStream(stream, lastRevision, 1);
    return last !== undefined && stampOf(last)?.split?.id === id;
  }
}
