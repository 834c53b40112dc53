import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type EventStore, type Position, type PositionedEntry, encodeEntry } from '#event-store';

export const newStream = () => `combat-${randomUUID()}`;

export const entry = (seq: number, note = '', events = 3) =>
  encodeEntry({
    seq,
    command: { type: 'shoot' },
    events: Array.from({ length: events }, (_, n) => ({ type: n ? 'DamageDealt' : 'ShotFired', data: { n, note } })),
  } as any);

export const entries = (from: number, count: number, note = '') =>
  Array.from({ length: count }, (_, index) => entry(from + index, note));

/** About 2.4 MiB, which EventStoreDB takes in three writes. */
export const longLog = (from = 0) => entries(from, 40, 'é'.repeat(10_000));

export const sealedOf = (recorded: readonly PositionedEntry[], stream: string) =>
  recorded.filter((each) => each.stream === stream).map(({ seq, text, hash }) => ({ seq, text, hash }));

/** Gives a function that makes empty folders, which are removed after the file's tests. */
export function temporaryFolders() {
  const root = mkdtempSync(join(tmpdir(), 'roundkeeper-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => join(root, randomUUID());
}

/** Repeats `check` until it stops throwing, and gives its result. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = 40_000, pauseMs = 25): Promise<T> {
  for (const giveUp = Date.now() + patienceMs; ; await sleep(pauseMs)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUp) throw error;
    }
  }
}

export function follow(store: EventStore, after: Position | null) {
  const stopper = new AbortController();
  const seen: PositionedEntry[] = [];
  const done = (async () => {
    for await (const batch of store.subscribe(after, stopper.signal)) seen.push(...batch);
  })();
  return {
    seen,
    done,
    /** Waits for `count` entries of `stream`, stops, and gives all that came. */
    async finish(stream: string, count: number) {
      await eventually(() => expect(sealedOf(seen, stream).length).toBeGreaterThanOrEqual(count));
      stopper.abort();
      await done;
      return sealedOf(seen, stream);
    },
  };
}

export async function readEverything(store: EventStore, after: Position | null = null, pageSize = 500) {
  const all: PositionedEntry[] = [];
  for (let page; (page = await store.readAll(all.at(-1)?.position ?? after, pageSize)).length > 0;) all.push(...page);
  return all;
}
