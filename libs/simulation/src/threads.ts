import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { Problem } from '#input';
import { SIMULATION_LIMITS } from './limits.js';
import type { Batch, Plan } from './runs.js';
import { addTally, type Tally } from './tally.js';

/** Some tens of milliseconds: the longest that a simulation keeps a thread from another, or goes on once cancelled. */
const WORK_PER_BATCH = 10_000;

/** A thread cannot load TypeScript, so under a test runner it takes the built file. */
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/libs/simulation/src/runs.js' : './runs.js',
  import.meta.url,
);

export interface Watching {
  readonly signal?: AbortSignal;
  /** Told how many runs are done. */
  readonly onProgress?: (runs: number) => void;
}

function checkWork({ runs, work }: Tally, wanted: number, slack: number): void {
  const most = (limit: number): string =>
    `${limit.toLocaleString('en')} commands (each counts once for every ${SIMULATION_LIMITS.crowd} combatants)`;
  if (work === Infinity) {
    throw new Problem(
      413,
      `One run of this fight passes the limit of ${most(SIMULATION_LIMITS.workPerRun)}. Ask for fewer rounds.`,
    );
  }
  const fitting = (SIMULATION_LIMITS.work / work) * runs;
  if (wanted <= fitting * slack) return;
  const advice = `Ask for fewer rounds, or for at most ${Math.floor(fitting / 2)} runs.`;
  throw new Problem(
    413,
    `${wanted} runs of this fight would pass the limit of ${most(SIMULATION_LIMITS.work)}. ${advice}`,
  );
}

/** Worker threads that start when needed, yield to the rest of the process, and keep no process alive. */
export class Threads {
  private pool?: Promise<Piscina<Batch, Tally>>;

  constructor(private readonly count = availableParallelism()) {}

  /** A simulation has one batch in hand for each thread, so those that run together take turns. */
  async play(plan: Plan, { signal, onProgress }: Watching = {}): Promise<Tally> {
    const pool = await (this.pool ??= this.open());
    const tally = await pool.run({ plan, first: 0, count: plan.runs, enough: WORK_PER_BATCH });
    checkWork(tally, plan.runs, 1);

    const size = Math.ceil((WORK_PER_BATCH * tally.runs) / tally.work);
    let given = tally.runs;
    const takeBatches = async (): Promise<void> => {
      while (given < plan.runs) {
        signal?.throwIfAborted();
        const batch = { plan, first: given, count: Math.min(size, plan.runs - given) };
        given += batch.count;
        addTally(tally, await pool.run(batch));
        // The first runs may have been short ones by chance.
        if (tally.work > SIMULATION_LIMITS.work / 10) checkWork(tally, plan.runs, 2);
        onProgress?.(tally.runs);
      }
    };
    await Promise.all(Array.from({ length: this.count }, takeBatches)).finally(() => (given = plan.runs));
    return tally;
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async open(): Promise<Piscina<Batch, Tally>> {
    const { Piscina: Pool } = await import('piscina');
    const pool = new Pool<Batch, Tally>({
      filename: WORKER.href,
      name: 'playBatch',
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: 10_000,
      niceIncrement: 10,
      stricterFIFO: true,
      recordTiming: false,
    });
    // A thread that fails with a batch in hand rejects it. One that fails without must not end the process.
    return pool.on('error', (error) => console.error('A simulation thread failed:', error));
  }
}
