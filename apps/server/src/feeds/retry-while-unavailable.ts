import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '#event-store';

const RETRY_MS = 500;

/** Repeats `read` for as long as the store is unavailable and `signal` has not aborted. */
export async function retryWhileUnavailable<T>(read: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof StoreUnavailable) || signal.aborted) throw error;
      await sleep(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}
