import { LRUCache } from 'lru-cache';
import type { StoredEntry } from '../port.js';
import type { Connection } from './connection.js';
import { EntryAssembler, type SplitAppend, metadataOf } from './event-format.js';

/** The `seq` and the revision that a stream's next entry would have. */
export interface StreamEnd {
  readonly seq: number;
  readonly revision: number;
}

/** What is known of a stream. An entry has many events, so its `seq` does not tell its revision. */
interface KnownRevisions {
  /** By `seq`, the revision from which to look for that entry. */
  readonly starts: number[];
  end: StreamEnd;
}

const PAGE = 512;
const REMEMBERED_STREAMS = 10_000;

export class StreamReader {
  private readonly known = new LRUCache<string, KnownRevisions>({ max: REMEMBERED_STREAMS });

  constructor(private readonly connection: Connection) {}

  /** The whole entries from `fromSeq` on. Events of a split append that is unfinished or abandoned are passed over. */
  async *entries(stream: string, fromSeq: number): AsyncGenerator<StoredEntry> {
    const revisions = this.revisionsOf(stream);
    const assembler = new EntryAssembler();
    const finished = new Map<string, boolean>();
    let seq = Math.max(0, Math.min(fromSeq, revisions.starts.length - 1));
    while (revisions.starts[seq] === undefined) seq--;
    let revision = revisions.starts[seq]!;
    for (let more = true; more;) {
      const page = await this.connection.readStream(stream, revision, PAGE);
      more = page.length === PAGE;
      for (const event of page) {
        const metadata = metadataOf(event);
        const split = metadata?.split;
        if (split && !finished.has(split.id)) finished.set(split.id, await this.isFinished(stream, split));
        const committed = metadata && (!split || finished.get(split.id));
        // The append finished during this read, which ends where the stream stood before it.
        if (!committed && split?.lastRevision === Number(event.revision)) return;
        revision = Number(event.revision) + 1;
        const entry = committed ? assembler.add(event, metadata) : undefined;
        if (!entry) continue;
        seq = entry.seq + 1;
        revisions.starts[seq] = revision;
        if (entry.seq >= fromSeq) yield entry;
      }
    }
    revisions.end = { seq, revision };
  }

  /** The end as it was last seen; the stream may have grown since. */
  lastKnownEnd(stream: string): StreamEnd {
    return this.revisionsOf(stream).end;
  }

  async findEnd(stream: string): Promise<StreamEnd> {
    await this.entries(stream, Infinity).next();
    return this.lastKnownEnd(stream);
  }

  /** Notes entries that this instance has written, given the stream's end after each. */
  advance(stream: string, ends: readonly StreamEnd[]): void {
    const revisions = this.revisionsOf(stream);
    for (const end of ends) {
      revisions.starts[end.seq] = end.revision;
      revisions.end = end;
    }
  }

  private revisionsOf(stream: string): KnownRevisions {
    const revisions = this.known.get(stream) ?? { starts: [0], end: { seq: 0, revision: 0 } };
    this.known.set(stream, revisions);
    return revisions;
  }

  private async isFinished(stream: string, { id, lastRevision }: SplitAppend): Promise<boolean> {
    const [last] = await this.connection.readStream(stream, lastRevision, 1);
    return last !== undefined && metadataOf(last)?.split?.id === id;
  }
}
