import type streams from '@eventstore/db-client/generated/streams_pb.js';
import { STREAM_PREFIXES } from '../adapter-support.js';
import type { Connection } from './connection.js';
import { type LogPosition, type RecordedEvent, recordedEvent } from './messages.js';
import type { StreamSettings } from './stream-settings.js';

/** A subscription that has gone silent looks like a quiet store, so a quiet one is given up after this many timeouts. */
const QUIET_TIMEOUTS = 4;

/** Our streams, and their settings. */
const PREFIXES = STREAM_PREFIXES.flatMap((prefix) => [prefix, `$$${prefix}`]);

/** The one subscription to the server. While it runs, it tells `settings` of every change to a stream's. */
export class LiveEvents {
  constructor(
    private readonly connection: Connection,
    private readonly settings: StreamSettings,
  ) {}

  /** The events after `from` as they are written. It ends or throws when the server drops it, or falls quiet. */
  async *after(from: LogPosition | 'start', signal: AbortSignal): AsyncGenerator<RecordedEvent> {
    const call = await this.connection.subscribe({ from, prefixes: PREFIXES });
    const end = (): void => call.cancel();
    const quiet = setTimeout(end, this.connection.settings.timeoutMs * QUIET_TIMEOUTS);
    signal.addEventListener('abort', end);
    try {
      if (signal.aborted) return;
      for await (const response of call as AsyncIterable<streams.ReadResp>) {
        if (response.hasCaughtUp()) this.settings.setWatched(true);
        const event = recordedEvent(response);
        if (!event) continue;
        quiet.refresh();
        this.settings.notice(event);
        yield event;
      }
    } finally {
      this.settings.setWatched(false);
      clearTimeout(quiet);
      signal.removeEventListener('abort', end);
      end();
    }
  }
}
