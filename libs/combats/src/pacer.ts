import { setImmediate as nextTurn } from 'node:timers/promises';

/** The longest that long work keeps other requests waiting. */
const SLICE_MS = 0.5;

/**
 * For long loops: `await pace()` in each pass lets other requests in whenever a slice of time is used up. It rejects
 * once `signal` has aborted.
 */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  const yieldToOthers = async (): Promise<void> => {
    await nextTurn();
    signal?.throwIfAborted();
    due = performance.now() + SLICE_MS;
  };
  return () => (performance.now() < due ? undefined : yieldToOthers());
}
