import type { Writable } from 'node:stream';
import type { Feed, FeedMessage } from '#feeds';

export interface Patience {
  /** Between the comments that keep a quiet connection open. */
  readonly heartbeatMs: number;
  /** How long a consumer may take nothing of what waits for it. */
  readonly stallMs: number;
}

const USUAL: Patience = { heartbeatMs: 15_000, stallMs: 30_000 };

/** A long message goes out in pieces, so that a slow reader of it is seen to be reading. */
const PIECE = 64 * 1024;

const framed = ({ id, event, data }: FeedMessage): Buffer =>
  Buffer.from(`${event ? `event: ${event}\n` : ''}id: ${id}\ndata: ${data}\n\n`);

/** False if the consumer has stopped reading, or `signal` aborts first. */
function drained(out: Writable, stallMs: number, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (result: boolean): void => {
      clearTimeout(timer);
      out.off('drain', onDrain);
      signal.removeEventListener('abort', giveUp);
      resolve(result);
    };
    const onDrain = (): void => settle(true);
    const giveUp = (): void => settle(false);
    const timer = setTimeout(giveUp, signal.aborted ? 0 : stallMs);
    out.once('drain', onDrain);
    signal.addEventListener('abort', giveUp);
  });
}

/** Sends a feed as server-sent events until it ends. The next message is not made before the last has gone out. */
export async function sendFeed(feed: Feed, out: Writable, signal: AbortSignal, patience = USUAL): Promise<void> {
  const beat = (): void => void (out.writableNeedDrain || out.write(':\n\n'));
  const heart = setInterval(beat, patience.heartbeatMs);
  try {
    beat();
    for await (const message of feed) {
      const bytes = framed(message);
      for (let from = 0; from < bytes.length; from += PIECE) {
        if (out.write(bytes.subarray(from, from + PIECE))) continue;
        if (!(await drained(out, patience.stallMs, signal))) return void out.destroy();
      }
    }
    // Ending waits for what is not sent yet, and nobody may be reading that.
    if (out.writableLength > 0) setTimeout(() => out.destroy(), 1000).unref();
    out.end();
  } finally {
    clearInterval(heart);
  }
}
