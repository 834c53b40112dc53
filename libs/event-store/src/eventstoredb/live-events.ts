import { type AllStreamRecordedEvent, START } from '@eventstore/db-client';
import type { Position } from '../port.js';
import { parsePosition } from './all-stream-reader.js';
import type { Connection } from './connection.js';

/** A subscription that has gone silent looks like a quiet store, so a quiet one is given up after this many timeouts. */
const QUIET_TIMEOUTS = 4;

/** The events after `position` as they are written. It ends or throws when the server drops it, or falls quiet. */
export async function* liveEvents(
  connection: Connection,
  position: Position | null,
  signal: AbortSignal,
): AsyncGenerator<AllStreamRecordedEvent> {
  const subscription = connection.subscribe(position === null ? START : parsePosition(position));
  const end = (): void => {
    subscription.unsubscribe().catch(() => undefined);
    subscription.destroy();
  };
  const quiet = setTimeout(end, connection.timeoutMs * QUIET_TIMEOUTS);
  signal.addEventListener('abort', end);
  // The client may report an error after the loop has ended, and one without a listener would end the process.
  subscription.on('error', () => undefined);
  try {
    for await (const { event } of subscription) {
      quiet.refresh();
      if (event) yield event;
    }
  } finally {
    clearTimeout(quiet);
    signal.removeEventListener('abort', end);
    end();
  }
}
