import { groupBy } from 'es-toolkit';
import { DamageDetector } from './damage-detector.js';
import { type EventStore, type Position, type PositionedEntry, type StoredEntry, VersionConflict } from '../port.js';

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
 * A damaged stream is copied up to the damage, and reported once all the others are safe.
 */
export async function copyStore(
  from: EventStore,
  to: EventStore,
  onProgress: (progress: CopyProgress) => void = () => undefined,
): Promise<CopyProgress> {
  const [head] = await Promise.all([from.head(), to.ping()]);
  const detector = new DamageDetector();
  let progress: CopyProgress = { share: 1, streams: 0, copied: 0, present: 0 };
  if (head === null) return progress;
  for await (const page of pagesUpTo(from, head)) {
    const intact = detector.intactOf(page);
    const missing = await missingFrom(to, intact);
    await write(to, missing);
    progress = {
      share: from.share(page.at(-1)!.position, head),
      streams: detector.streams,
      copied: progress.copied + missing.length,
      present: progress.present + intact.length - missing.length,
    };
    onProgress(progress);
  }
  if (detector.damage.length === 0) return progress;
  throw new CopyRefused(
    `The source is damaged. ${detector.damage.join(' ')} All else was copied; an earlier backup may have the rest.`,
  );
}

async function* pagesUpTo(store: EventStore, head: Position): AsyncGenerator<PositionedEntry[]> {
  for (let after: Position | null = null; after !== head;) {
    const page: PositionedEntry[] = await store.readAll(after, PAGE);
    if (page.length === 0) throw new CopyRefused('The source lost entries while it was being copied.');
    const headIndex = page.findIndex(({ position }) => position === head);
    if (headIndex >= 0) page.length = headIndex + 1;
    after = page.at(-1)!.position;
    yield page;
  }
}

async function missingFrom(to: EventStore, page: readonly PositionedEntry[]): Promise<PositionedEntry[]> {
  const firstMissing = new Map<string, number>();
  for (const [stream, entries] of Object.entries(groupBy(page, streamOf))) {
    const present = await to.read(stream, entries[0]!.seq, entries.length);
    const diverging = firstDifference(entries.slice(0, present.length), present);
    if (diverging) {
      throw new CopyRefused(
        `The target has a different entry ${diverging.seq} in ${stream}: the two stores have gone separate ways. ` +
          'Copy to an empty store instead.',
      );
    }
    firstMissing.set(stream, entries[0]!.seq + present.length);
  }
  return page.filter(({ stream, seq }) => seq >= firstMissing.get(stream)!);
}

async function write(to: EventStore, entries: readonly PositionedEntry[]): Promise<void> {
  const append = (run: PositionedEntry[]): Promise<void> => to.append(run[0]!.stream, run);
  try {
    if (to.keepsCallOrder) await Promise.all(runsOf(entries).map(append));
    else for (const run of runsOf(entries)) await append(run);
  } catch (error) {
    if (!(error instanceof VersionConflict)) throw error;
    throw new CopyRefused(`${error.message} Stop what else writes to the target, and copy again.`);
  }
  for (const [stream, written] of Object.entries(groupBy(entries, streamOf))) {
    const altered = firstDifference(written, await to.read(stream, written[0]!.seq, written.length));
    if (altered) throw new CopyRefused(`The target did not keep entry ${altered.seq} of ${stream} as it was written.`);
  }
}

/** Neighbouring entries of one stream. Writing these in turn keeps the order between streams. */
function runsOf(page: readonly PositionedEntry[]): PositionedEntry[][] {
  const runs: PositionedEntry[][] = [];
  for (const entry of page) {
    if (runs.at(-1)?.[0]!.stream === entry.stream) runs.at(-1)!.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

const streamOf = ({ stream }: PositionedEntry): string => stream;

const firstDifference = (wanted: readonly StoredEntry[], found: readonly StoredEntry[]): StoredEntry | undefined =>
  wanted.find(({ text, hash }, index) => found[index]?.text !== text || found[index].hash !== hash);
