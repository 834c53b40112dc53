import { type EventStore, type Position, type Recorded, type Sealed, StreamMoved } from './port.js';
import { sha256 } from './seal.js';

export interface CopyProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly streams: number;
  /** Entries written by this run. */
  readonly copied: number;
  /** Entries that the target had already. */
  readonly present: number;
}

/** The copy stopped rather than store or vouch for something wrong. What it had written is a true copy. */
export class CopyRefused extends Error {}

const PAGE = 1000;

/**
 * Copies every entry that `from` holds when it starts, in order, so the source may be in use. Each entry is checked
 * against its hash and read back from the target. Run again, it compares what is there and adds the rest.
 */
export async function copyStore(
  from: EventStore,
  to: EventStore,
  onProgress: (progress: CopyProgress) => void = () => undefined,
): Promise<CopyProgress> {
  const [head] = await Promise.all([from.head(), to.ping()]);
  const nextSeq = new Map<string, number>();
  let progress: CopyProgress = { share: 1, streams: 0, copied: 0, present: 0 };
  if (head === null) return progress;
  for await (const page of pagesUpTo(from, head)) {
    let copied = 0;
    page.forEach((entry) => checkSource(entry, nextSeq));
    for (const run of runsOf(page)) copied += await copyRun(run, to);
    progress = {
      share: from.share(page.at(-1)!.position, head),
      streams: nextSeq.size,
      copied: progress.copied + copied,
      present: progress.present + page.length - copied,
    };
    onProgress(progress);
  }
  return progress;
}

async function* pagesUpTo(store: EventStore, head: Position): AsyncGenerator<Recorded[]> {
  for (let after: Position | null = null; after !== head;) {
    const page: Recorded[] = await store.readAll(after, PAGE);
    if (page.length === 0) throw new CopyRefused('The source lost entries while it was being copied.');
    page.length = page.findIndex(({ position }) => position === head) + 1 || page.length;
    after = page.at(-1)!.position;
    yield page;
  }
}

function checkSource({ stream, seq, text, hash }: Recorded, nextSeq: Map<string, number>): void {
  const expected = nextSeq.get(stream) ?? 0;
  const fault = seq !== expected ? 'is missing' : sha256(text) !== hash ? 'does not match its hash' : undefined;
  if (fault) throw new CopyRefused(`Entry ${expected} of ${stream} ${fault} in the source. Use an earlier backup.`);
  nextSeq.set(stream, seq + 1);
}

/** Neighbouring entries of one stream. Copying these in turn keeps the order between streams. */
function runsOf(page: readonly Recorded[]): Recorded[][] {
  const runs: Recorded[][] = [];
  for (const entry of page) {
    if (runs.at(-1)?.[0]!.stream === entry.stream) runs.at(-1)!.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Gives the number of entries that it had to write. */
async function copyRun(run: readonly Recorded[], to: EventStore): Promise<number> {
  const { stream, seq } = run[0]!;
  const present = await to.read(stream, seq, run.length);
  const diverging = firstDifference(run.slice(0, present.length), present);
  if (diverging) {
    throw new CopyRefused(
      `The target has a different entry ${diverging.seq} in ${stream}: the two stores have gone separate ways. ` +
        'Copy to an empty store instead.',
    );
  }
  const missing = run.slice(present.length);
  if (missing.length === 0) return 0;
  try {
    await to.append(stream, missing);
  } catch (error) {
    if (!(error instanceof StreamMoved)) throw error;
    throw new CopyRefused(`Something else is writing to ${stream} in the target. Stop it, and copy again.`);
  }
  const altered = firstDifference(missing, await to.read(stream, missing[0]!.seq, missing.length));
  if (altered) throw new CopyRefused(`The target did not keep entry ${altered.seq} of ${stream} as it was written.`);
  return missing.length;
}

const firstDifference = (wanted: readonly Sealed[], found: readonly Sealed[]): Sealed | undefined =>
  wanted.find(({ text, hash }, index) => found[index]?.text !== text || found[index].hash !== hash);
