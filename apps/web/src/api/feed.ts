import { pause, request, troubleOf } from './client.js';

export interface Listener {
  /** An entry has arrived. */
  entry(seq: number): void;
  connected(is: boolean): void;
}

/** The server writes something every 15 seconds. A line that is silent for longer has died without a word. */
const SILENCE_MS = 40_000;

/** The ids of a stream of server-sent events. EventSource cannot send the token. */
async function* idsOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const watchdog = setTimeout(() => void reader?.cancel(), SILENCE_MS);
    const chunk = await reader?.read().finally(() => clearTimeout(watchdog));
    if (!chunk || chunk.done) return;
    const messages = (rest + chunk.value).split('\n\n');
    rest = messages.pop() ?? '';
    for (const message of messages) yield* /^id: ?(.*)$/m.exec(message)?.slice(1) ?? [];
  }
}

/** Follows a combat's feed from after an entry, resuming whenever it breaks, until it is aborted or refused. */
export async function follow(to: string, after: number, listener: Listener, signal: AbortSignal): Promise<void> {
  let last = String(after);
  for (let failures = 0; !signal.aborted; await pause(failures++)) {
    try {
      const response = await request('GET', to, { signal, headers: { 'last-event-id': last } });
      failures = 0;
      listener.connected(true);
      for await (last of idsOf(response)) listener.entry(Number(last));
    } catch (error) {
      if (signal.aborted) return;
      if (!troubleOf(error).passing) return listener.connected(false);
    }
    listener.connected(false);
  }
}
