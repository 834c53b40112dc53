import { setTimeout as sleep } from 'node:timers/promises';
import { type ConnectionSettings, parseConnectionString } from './connection-string.js';
import { refusal, unreachable } from './errors.js';
import { LeaderFinder } from './leader-finder.js';
import type { AllQuery, NewEvent, RecordedEvent, StreamQuery } from './messages.js';
import type { ReadCall, ServerNode } from './server-node.js';

/** The pause before each repeat of a failed call. */
const PAUSES_MS = [20, 150];
const EXTRA_MS_PER_EVENT = 2;

/** The calls to the leader. Each is bounded in time, repeated on a new connection, and fails in the port's terms. */
export class Connection {
  readonly settings: ConnectionSettings;
  private readonly finder: LeaderFinder;
  private leader: Promise<ServerNode> | undefined;
  private closed = false;
  /** Calls fail at once for a moment after a timeout, or requests queued behind one another would each wait it out. */
  private outage?: { readonly until: number; readonly error: Error };

  constructor(connectionString: string) {
    this.settings = parseConnectionString(connectionString);
    this.finder = new LeaderFinder(this.settings);
  }

  /**
   * Writes `events` at `revision`, or resolves to false if that is taken. If the outcome is unknown they are sent
   * again, with the same ids and revision, which the server acknowledges without storing them twice.
   */
  append(stream: string, revision: number, events: readonly NewEvent[]): Promise<boolean> {
    const timeoutMs = this.settings.timeoutMs + events.length * EXTRA_MS_PER_EVENT;
    return this.call(`write ${stream}`, timeoutMs * 1.5, (node) => node.append(stream, revision, events, timeoutMs));
  }

  read(query: StreamQuery | AllQuery): Promise<RecordedEvent[]> {
    const action = `read ${'stream' in query ? query.stream : '$all'}`;
    return this.call(action, this.settings.timeoutMs / 2, (node) => node.read(query));
  }

  /** The caller must notice a subscription that has gone silent, and renew it. */
  subscribe(query: Omit<AllQuery, 'count'>): Promise<ReadCall> {
    return this.call('read $all', 0, (node) => Promise.resolve(node.subscribe(query)));
  }

  async close(): Promise<void> {
    this.closed = true;
    this.finder.close();
    (await this.leader?.catch(() => undefined))?.close();
  }

  /** Repeats a failed `attempt` a few times, but starts none after `retryWindowMs`. */
  private async call<T>(action: string, retryWindowMs: number, attempt: (node: ServerNode) => Promise<T>): Promise<T> {
    if (this.outage && Date.now() < this.outage.until) throw this.outage.error;
    const giveUp = Date.now() + retryWindowMs;
    for (let failures = 0; ; failures++) {
      if (this.closed) throw unreachable(new Error('the connection is closed'));
      const leader = (this.leader ??= this.finder.find());
      let node: ServerNode | undefined;
      try {
        node = await leader;
        return await attempt(node);
      } catch (error) {
        const refused = refusal(error, this.settings.login, action);
        if (!refused || !node) this.leave(leader, node);
        if (refused) throw refused;
        if (failures === PAUSES_MS.length) throw unreachable(error);
        if (Date.now() > giveUp) {
          this.outage = { until: Date.now() + this.settings.timeoutMs / 10, error: unreachable(error) };
          throw this.outage.error;
        }
        await sleep(PAUSES_MS[failures]);
      }
    }
  }

  /** Has the next call look for the leader again, unless another call has seen to that already. */
  private leave(leader: Promise<ServerNode>, node: ServerNode | undefined): void {
    if (this.leader !== leader) return;
    this.leader = undefined;
    node?.retire();
  }
}
