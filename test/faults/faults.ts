import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '../store/test-server.js';
import type { Cluster } from './cluster.js';
import type { Pick } from './writers.js';

/** Goes wrong once while `burst` has the writers at work, and is over when it resolves. */
export type Fault = (burst: () => Promise<void>, pick: Pick) => Promise<unknown>;

export const TIMEOUT_MS = 500;

const kill =
  (cluster: Cluster): Fault =>
  (burst, pick) => {
    const [victim, moment] = [pick(2), pick(40)];
    return Promise.all([burst(), sleep(moment).then(() => cluster.killAndRestart(victim))]);
  };

export function eventStoreFaults(cluster: Cluster, server: TestServer): Record<string, Fault> {
  /** Writes until the server has really struck, so that no fault is counted that did not happen. */
  const armed =
    (name: string, mostTimes: number, mostAfter: number): Fault =>
    async (burst, pick) => {
      const struck = async () => (await server.counts()).struck[name] ?? 0;
      const before = await struck();
      await server.arm(name, { times: 1 + pick(mostTimes), after: pick(mostAfter) });
      for (let bursts = 0; (await struck()) === before; bursts++) {
        expect(bursts).toBeLessThan(100);
        await burst();
      }
      await server.heal();
    };
  return {
    'kill -9': kill(cluster),
    'a reply lost after the commit': armed('loseReply', 6, 4),
    'a reply that never comes': armed('swallowReply', 3, 4),
    'a silent store': armed('silence', 8, 20),
    'a store that is not ready': armed('unavailable', 30, 20),
    'a subscription dropped in the middle of an entry': armed('dropSubscription', 2, 4),
    'a read dropped in the middle of an entry': armed('dropRead', 4, 2),
    'a full disk': armed('fullDisk', 10, 4),
  };
}

/** A limit on the size of files makes a process's writes fail as on a full disk. Only Linux can set it from outside. */
export const canFillDisk = spawnSync('prlimit', ['--version']).status === 0;

export const fillDisk = (pid: number, full: boolean) =>
  execFileSync('prlimit', ['--pid', `${pid}`, `--fsize=${full ? 1024 : 'unlimited'}:`]);

export function sqliteFaults(cluster: Cluster): Record<string, Fault> {
  const fullDisk: Fault = async (burst, pick) => {
    const { pid } = cluster.instances[pick(2)]!;
    fillDisk(pid, true);
    await burst();
    fillDisk(pid, false);
  };
  return { 'kill -9': kill(cluster), ...(canFillDisk && { 'a full disk': fullDisk }) };
}
