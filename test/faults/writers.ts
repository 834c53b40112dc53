import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from './cluster.js';

/** Gives whole numbers from 0 up to, but not including, `bound`. */
export type Pick = (bound: number) => number;

export function seeded(seed: number): Pick {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const FULL_HP = 9000;
export const FIGHT = {
  name: 'The long siege',
  ruleset: 'phased',
  sides: [
    { id: 'wall', combatants: [{ id: 'guard', count: 3, hp: FULL_HP, ac: 14, weapons: ['bow'] }] },
    { id: 'field', combatants: [{ id: 'ogre', hp: FULL_HP, ac: 12, weapons: ['sword'] }] },
  ],
};

/** One entry with three events, one that rolls the server's dice, and a list of two. Each note is unique. */
const REQUESTS = [
  (note: string) => [{ type: 'damage', targets: ['guard'], amount: 1, note }],
  (note: string) => [{ type: 'roll', roll: '3d6', note }],
  (note: string) => [
    { type: 'roll', roll: '1d20', note: `${note}a` },
    { type: 'damage', targets: ['guard'], amount: 1, note: `${note}b` },
  ],
];

export interface Acknowledged {
  commands: { type: string; note: string }[];
  seq: number;
  events: any[];
}

/** Clients as the API asks them to be: after a 503 or no answer they repeat the request, with its key, on any instance. */
export class Writers {
  /** By combat, every request that was answered 200. */
  readonly acknowledged = new Map<string, Acknowledged[]>();
  /** The combats being written to. */
  current: string[] = [];
  private requests = 0;

  constructor(private readonly cluster: Cluster) {}

  async openCombats(count: number, pick: Pick) {
    this.current = [];
    while (this.current.length < count) {
      const { id } = await this.insist('/combats', FIGHT, `key-${this.requests++}`, pick(2));
      this.acknowledged.set(id, []);
      this.current.push(id);
    }
  }

  /** Four writers send two requests each. */
  async burst(pick: Pick) {
    const plan = () => ({
      id: this.current[pick(this.current.length)]!,
      commands: REQUESTS[pick(REQUESTS.length)]!(`note-${this.requests++}`),
      instance: pick(2),
    });
    const writers = Array.from({ length: 4 }, () => [plan(), plan()]);
    await Promise.all(
      writers.map(async (requests) => {
        for (const { id, commands, instance } of requests) {
          const { seq, events } = await this.insist(`/combats/${id}/commands`, commands, commands[0]!.note, instance);
          this.acknowledged.get(id)!.push({ commands, seq, events });
        }
      }),
    );
  }

  private async insist(path: string, body: unknown, key: string, instance: number) {
    for (const giveUp = Date.now() + 60_000; Date.now() < giveUp; await sleep(20)) {
      const { call } = this.cluster.instances[instance++ % 2]!;
      const answer = await call('POST', path, body, { 'idempotency-key': key }).catch(() => undefined);
      if (!answer || answer.status === 503) continue;
      if (answer.status >= 300) throw new Error(`${key} was answered ${answer.text}`);
      return answer.body;
    }
    throw new Error(`${key} was not acknowledged within a minute.`);
  }
}
