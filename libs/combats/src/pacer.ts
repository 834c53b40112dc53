import { setImmediate } from 'node:timers';
import type { Steps } from '#engine';

export { runSteps, type Steps } from '#engine';

/** The longest that long work keeps other requests waiting, however much of it there is. */
const SLICE_MS = 0.5;

/** The jobs that wait for a slice, by their owners. The owners take turns, and so do the jobs of each. */
const waiting = new Map<unknown, (() => void)[]>();

function resumeNext(): void {
  const [owner, jobs] = waiting.entries().next().value as [unknown, (() => void)[]];
  waiting.delete(owner);
  jobs.shift()?.();
  if (jobs.length > 0) waiting.set(owner, jobs);
  if (waiting.size > 0) setImmediate(resumeNext);
}

function nextSlice(owner: unknown): Promise<void> {
  if (waiting.size === 0) setImmediate(resumeNext);
  const jobs = waiting.get(owner) ?? [];
  waiting.set(owner, jobs);
  return new Promise((resolve) => jobs.push(resolve));
}

export type Pace = () => Promise<void> | undefined;

/**
 * For long loops: `await pace()` in each pass lets other requests in whenever a slice of time is used up. It rejects
 * once `signal` has aborted. All the jobs of one `owner`, such as a link, together get the time of one.
 */
export function pacer(signal?: AbortSignal, owner: unknown = Symbol()): Pace {
  let due = performance.now() + SLICE_MS;
  const yieldToOthers = async (): Promise<void> => {
    await nextSlice(owner);
    signal?.throwIfAborted();
    due = performance.now() + SLICE_MS;
  };
  return () => (performance.now() < due ? undefined : yieldToOthers());
}

export async function runPaced<T>(steps: Steps<T>, pace: Pace): Promise<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    const pause = pace();
    if (pause) await pause;
  }
}
