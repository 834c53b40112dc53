import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { Problem } from '#input';
import { SIMULATION_LIMITS } from './limits.js';
import type { RunBatch, SimulationPlan } from './play-runs.js';
import { mergeTotals, type RunTotals } from './run-totals.js';

/** Some tens of milliseconds of work. It bounds how long a simulation holds a thread, or goes on once cancelled. */
const WORK_PER_BATCH = 10_000;

/** A thread cannot load TypeScript, so under a test runner it takes the built file. */
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/libs/simulation/src/play-runs.js' : './play-runs.js',
  import.meta.url,
);

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Called with the number of runs that are done. */
  readonly onProgress?: (runs: number) => void;
}

/** Refuses a simulation if, going by its runs so far, all `wanted` runs would pass the limit of work. */
function checkWorkLimit({ runs, work }: RunTotals, wanted: number, tolerance: number): void {
  const describeLimit = (limit: number): string =>
    `${limit.toLocaleString('en')} commands (each counts once for every ${SIMULATION_LIMITS.combatantsPerWorkUnit} combatants)`;
  if (work === Infinity) {
    const limit = describeLimit(SIMULATION_LIMITS.workPerRun);
    throw new Problem(413, `One run of this fight passes the limit of ${limit}. Ask for fewer rounds.`);
  }
  const affordableRuns = (SIMULATION_LIMITS.work / work) * runs;
  if (wanted <= affordableRuns * tolerance) return;
  const limit = describeLimit(SIMULATION_LIMITS.work);
  const advice = `Ask for fewer rounds, or for at most ${Math.floor(affordableRuns / 2)} runs.`;
  throw new Problem(413, `${wanted} runs of this fight would pass the limit of ${limit}. ${advice}`);
}

/** Worker threads that start when needed, yield to the rest of the process, and keep no process alive. */
export class WorkerPool {
  private pool?: Promise<Piscina<RunBatch, RunTotals>>;

  constructor(private readonly count = availableParallelism()) {}

  /** A simulation queues only one batch for each thread, so simulations that run together take turns. */
  async play(plan: SimulationPlan, { signal, onProgress }: RunOptions = {}): Promise<RunTotals> {
    const pool = await (this.pool ??= this.open());
    const totals = await pool.run({ plan, first: 0, count: plan.runs, maxWork: WORK_PER_BATCH });
    checkWorkLimit(totals, plan.runs, 1);

    const size = Math.ceil((WORK_PER_BATCH * totals.runs) / totals.work);
    let assigned = totals.runs;
    const takeBatches = async (): Promise<void> => {
      while (assigned < plan.runs) {
        signal?.throwIfAborted();
        const batch = { plan, first: assigned, count: Math.min(size, plan.runs - assigned) };
        assigned += batch.count;
        mergeTotals(totals, await pool.run(batch));
        // The first runs may have been short ones by chance.
        if (totals.work > SIMULATION_LIMITS.work / 10) checkWorkLimit(totals, plan.runs, 2);
        onProgress?.(totals.runs);
      }
    };
    await Promise.all(Array.from({ length: this.count }, takeBatches)).finally(() => (assigned = plan.runs));
    return totals;
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async open(): Promise<Piscina<RunBatch, RunTotals>> {
    const { Piscina: Pool } = await import('piscina');
    const pool = new Pool<RunBatch, RunTotals>({
      filename: WORKER.href,
      name: 'playBatch',
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: 10_000,
      niceIncrement: 10,
      stricterFIFO: true,
      recordTiming: false,
    });
    // A thread that fails during a batch rejects that batch. One that fails while idle must not end the process.
    return pool.on('error', (error) => console.error('A simulation thread failed:', error));
  }
}
