import { eventually } from '../store/support.js';
import { startTestServer } from '../store/test-server.js';
import { expectSoundCombat, readModels } from './checks.js';
import { type Cluster, startCluster } from './cluster.js';
import { eventStoreFaults, type Fault, sqliteFaults, TIMEOUT_MS } from './faults.js';
import { Watcher } from './watcher.js';
import { seeded, Writers } from './writers.js';

// The seed fixes the faults and the commands; how they interleave is up to the machine.
const SEED = Number(process.env.SEED ?? 1);
const FAULTS = Number(process.env.FAULTS ?? 12);
const FAULTS_A_RUN = 50;
const FAULTS_A_COMBAT = 8;

const cleanUp: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(cleanUp.splice(0).map((step) => step())));

async function withstand(cluster: Cluster, faults: Record<string, Fault>, count: number, seed: number) {
  const pick = seeded(seed);
  const writers = new Writers(cluster);
  const watcher = new Watcher(cluster);
  cleanUp.push(() => watcher.stop());
  const kinds: string[] = [];
  for (let done = 0; done < count; done++) {
    if (kinds.length === 0) kinds.push(...Object.keys(faults));
    const kind = kinds.splice(pick(kinds.length), 1)[0]!;
    const own = seeded(pick(2 ** 32));
    try {
      if (done % FAULTS_A_COMBAT === 0) await writers.openCombats(2, own);
      await faults[kind]!(() => writers.burst(own), own);
      for (const id of writers.current) await expectSoundCombat(cluster.instances, id, writers.acknowledged.get(id)!);
      await eventually(async () => {
        const [one, other] = await Promise.all(cluster.instances.map(readModels));
        expect(one).toEqual(other);
      });
    } catch (error) {
      throw new Error(`Fault ${done + 1}, ${kind}: ${(error as Error).message}`, { cause: error });
    }
  }
  await eventually(() => watcher.expectAll(writers.acknowledged));
  await watcher.stop();
  const kept = await readModels(cluster.instances[0]!);
  expect(JSON.stringify(kept)).toContain(writers.current[0]);
  const rebuilt = await cluster.rebuild();
  expect(await readModels(rebuilt)).toEqual(kept);
  for (const [id, acknowledged] of writers.acknowledged) await expectSoundCombat([rebuilt, rebuilt], id, acknowledged);
}

/** Runs of at most `FAULTS_A_RUN`, each on a new store. */
const runs = (faults: number) =>
  Array.from({ length: Math.ceil(faults / FAULTS_A_RUN) }, (_, run) => ({
    count: Math.min(FAULTS_A_RUN, faults - run * FAULTS_A_RUN),
    seed: SEED * 1000 + run,
  }));

const onSqlite = Math.max(4, Math.round(FAULTS / 10));
const TEN_MINUTES = 600_000;

describe('two instances and four writers lose and repeat nothing', () => {
  it.each(runs(FAULTS - onSqlite))(
    'on EventStoreDB, through $count faults (seed $seed)',
    async ({ count, seed }) => {
      const server = await startTestServer();
      cleanUp.push(server.stop);
      const cluster = await startCluster(`${server.url}&defaultDeadline=${TIMEOUT_MS}`, `${server.url}`);
      cleanUp.push(() => cluster.stopAll('SIGKILL'));
      await withstand(cluster, eventStoreFaults(cluster, server), count, seed);
    },
    TEN_MINUTES,
  );

  it.each(runs(onSqlite))(
    'on one SQLite folder, through $count faults (seed $seed)',
    async ({ count, seed }) => {
      const cluster = await startCluster();
      cleanUp.push(() => cluster.stopAll('SIGKILL'));
      await withstand(cluster, sqliteFaults(cluster), count, seed);
    },
    TEN_MINUTES,
  );
});
