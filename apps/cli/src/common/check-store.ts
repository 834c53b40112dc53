import { setTimeout as sleep } from 'node:timers/promises';
import { type EventStore, StoreMisconfigured, StoreUnavailable } from '#event-store';
import { warn } from '../output/terminal.js';

const RETRY_MS = 2000;
/** How long the start waits for the store to be prepared. The rest is done while the service runs. */
const WAIT_MS = 3000;

/**
 * Checks the store as the service starts. A wrong login or certificate is thrown. A store that is only away gets a
 * warning, since the service outlasts that, and is prepared once it is back.
 */
export async function checkStore(store: EventStore): Promise<void> {
  if (!store.prepare) return;
  try {
    await store.ping();
  } catch (error) {
    if (error instanceof StoreMisconfigured || !(error instanceof StoreUnavailable)) throw error;
    warn(`${error.message}\nThe service starts all the same, and answers 503 until the store is there.`);
    return void prepare(store);
  }
  await Promise.race([prepare(store), sleep(WAIT_MS, undefined, { ref: false })]);
}

async function prepare(store: EventStore): Promise<void> {
  for (;;) {
    try {
      return await store.prepare?.();
    } catch (error) {
      if (error instanceof StoreMisconfigured || !(error instanceof StoreUnavailable))
        return warn((error as Error).message);
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}
