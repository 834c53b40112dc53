import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  type AllStreamRecordedEvent,
  type AllStreamSubscription,
  type AppendToStreamOptions,
  type BaseOptions,
  type Direction,
  type EventData,
  EventStoreDBClient,
  NO_STREAM,
  type ReadPosition,
  type RecordedEvent,
  type ResolvedEvent,
  type StreamingRead,
  streamNameFilter,
  StreamNotFoundError,
} from '@eventstore/db-client';
import { TimeoutError, withTimeout } from 'es-toolkit';
import { STREAM_PREFIXES } from '../adapter-support.js';
import { UnknownPosition } from '../port.js';
import { badConnectionString, parseConnectionString } from './connection-string.js';
import { isInvalidArgument, isRefusal, translate } from './errors.js';

/** The pause before each repeat of a failed call. */
const PAUSES_MS = [20, 150];
const EXTRA_MS_PER_EVENT = 2;

/** The calls to the server. Each is bounded in time, repeated where that is safe, and fails in the port's terms. */
export class Connection {
  readonly timeoutMs: number;
  private readonly client: EventStoreDBClient;
  /** Credentials on each call make the client use plain Append. Its batch append has no deadline, and shares failures. */
  private readonly options: BaseOptions;
  private closed = false;
  /** Calls fail at once for a moment after a timeout, or requests queued behind one another would each wait it out. */
  private failFastUntil = 0;

  constructor(connectionString: string) {
    const { withoutLogin, credentials, timeoutMs } = parseConnectionString(connectionString);
    this.timeoutMs = timeoutMs;
    this.options = { credentials, requiresLeader: true };
    try {
      this.client = EventStoreDBClient.connectionString(withoutLogin);
    } catch {
      throw badConnectionString('has a wrong port or option value, or names a certificate file that is missing');
    }
  }

  /**
   * Writes `events` at `revision`. If the outcome is unknown they are sent again, with the same ids and revision, which
   * the server acknowledges without storing them twice.
   */
  async append(stream: string, revision: number, events: EventData[]): Promise<void> {
    const deadline = this.timeoutMs + events.length * EXTRA_MS_PER_EVENT;
    const expectedRevision = revision === 0 ? NO_STREAM : BigInt(revision - 1);
    const options: AppendToStreamOptions = { ...this.options, deadline, expectedRevision };
    const attempt = async (): Promise<unknown> => {
      // In the turn in which the client drops a failed channel, an append would end in an unhandled rejection.
      await nextTurn();
      // The client's own deadline starts only once it has found a node to call.
      return withTimeout(() => this.client.appendToStream(stream, events, options), deadline).catch((error) => {
        throw error instanceof TimeoutError ? timedOut(deadline) : error;
      });
    };
    await this.withRetries(attempt, deadline * 1.5).catch((error) => Promise.reject(translate(error)));
  }

  readStream(stream: string, revision: number, maxCount: number): Promise<RecordedEvent[]> {
    const options = { ...this.options, fromRevision: BigInt(revision), maxCount };
    return this.collect(() => this.client.readStream(stream, options)).catch((error) =>
      Promise.reject(translate(error)),
    );
  }

  /** Forwards, the event at `fromPosition` is included; backwards it is not. */
  async readAll(fromPosition: ReadPosition, direction: Direction, maxCount: number): Promise<AllStreamRecordedEvent[]> {
    const options = { ...this.options, fromPosition, direction, maxCount };
    try {
      return (await this.collect(() => this.client.readAll(options))) as AllStreamRecordedEvent[];
    } catch (error) {
      throw isInvalidArgument(error) ? new UnknownPosition() : translate(error);
    }
  }

  /** Subscribes to our streams. The caller must notice a subscription that has gone silent, and renew it. */
  subscribe(fromPosition: ReadPosition): AllStreamSubscription {
    const filter = streamNameFilter({ prefixes: STREAM_PREFIXES });
    return this.client.subscribeToAll({ ...this.options, fromPosition, filter });
  }

  close(): void {
    this.closed = true;
  }

  /** The client's reads ignore every deadline, and end as if complete when they are cancelled. */
  private collect(open: () => StreamingRead<ResolvedEvent>): Promise<RecordedEvent[]> {
    const attempt = (): Promise<RecordedEvent[]> =>
      new Promise((resolve, reject) => {
        const events: RecordedEvent[] = [];
        const read = open();
        const timer = setTimeout(() => {
          reject(timedOut(this.timeoutMs));
          read.cancel().catch(() => undefined);
        }, this.timeoutMs);
        const end = (error?: Error): void => {
          clearTimeout(timer);
          if (!error || error instanceof StreamNotFoundError) resolve(events);
          else reject(error);
        };
        read.on('error', end).on('end', end);
        read.on('data', ({ event }: ResolvedEvent) => {
          timer.refresh();
          if (event) events.push(event);
        });
      });
    return this.withRetries(attempt, this.timeoutMs / 2);
  }

  /** Repeats a failed `attempt` a few times, but starts none after `retryWindowMs`. */
  private async withRetries<T>(attempt: () => Promise<T>, retryWindowMs: number): Promise<T> {
    if (Date.now() < this.failFastUntil) throw timedOut(this.timeoutMs);
    const giveUp = Date.now() + retryWindowMs;
    for (let failures = 0; ; failures++) {
      if (this.closed) throw new Error('the connection is closed');
      try {
        return await attempt();
      } catch (error) {
        if (isRefusal(error) || failures === PAUSES_MS.length) throw error;
        if (Date.now() > giveUp) {
          this.failFastUntil = Date.now() + this.timeoutMs / 10;
          throw error;
        }
        await sleep(PAUSES_MS[failures]);
      }
    }
  }
}

const timedOut = (ms: number): Error => new Error(`no answer in ${ms} ms`);
