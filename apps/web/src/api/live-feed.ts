import { delay } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import { backoffMs, request, toApiError } from './http-client.js';

export interface Listener {
  onEntry(seq: number): void;
  onConnectionChange(connected: boolean): void;
}

/** The server writes at least every 15 seconds, so a connection that is silent for this long is dead. */
const IDLE_TIMEOUT_MS = 40_000;

/** Reports the id of each server-sent event. The browser's EventSource is not used, because it cannot send the token. */
async function readEventIds(response: Response, onId: (id: string) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({ onEvent: ({ id }) => id && onId(id) });
  while (reader) {
    const watchdog = setTimeout(() => void reader.cancel(), IDLE_TIMEOUT_MS);
    const chunk = await reader.read().finally(() => clearTimeout(watchdog));
    if (chunk.done) return;
    parser.feed(chunk.value);
  }
}

/** Reports each entry after `seq`. It reconnects until `signal` aborts it or the server refuses it. */
export async function followFeed(url: string, seq: number, listener: Listener, signal: AbortSignal): Promise<void> {
  let lastId = String(seq);
  for (let failures = 0; !signal.aborted; await delay(backoffMs(failures++))) {
    try {
      const response = await request('GET', url, { signal, headers: { 'last-event-id': lastId } });
      failures = 0;
      listener.onConnectionChange(true);
      await readEventIds(response, (id) => {
        lastId = id;
        listener.onEntry(Number(id));
      });
    } catch (error) {
      if (signal.aborted) return;
      if (!toApiError(error).isTransient) return listener.onConnectionChange(false);
    }
    listener.onConnectionChange(false);
  }
}
