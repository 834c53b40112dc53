import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'node:tls';
import { StoreMisconfigured } from '../port.js';
import type { ConnectionSettings } from './connection-string.js';
import { leaderNamedBy, misconfiguration } from './errors.js';
import { LAST_EVENT, ServerNode } from './server-node.js';

const wasHungUpOn = ({ message }: Error): boolean =>
  /Failed to connect|ECONNRESET|EPIPE|Protocol error|dropped/.test(message);

/** A server with TLS just hangs up on a client without. Only a handshake tells it from one that is down. */
function speaksTls(address: string, timeout: number): Promise<boolean> {
  const [host, port] = address.split(':');
  return new Promise((resolve) => {
    const socket = connect({ host, port: Number(port), timeout, rejectUnauthorized: false });
    const answer = (speaks: boolean) => (): void => {
      resolve(speaks);
      socket.destroy();
    };
    socket.on('secureConnect', answer(true)).on('error', answer(false)).on('timeout', answer(false));
  });
}

/**
 * Finds the leader by asking every known node at once for a read that only a leader answers. Gossip alone would go on
 * naming a frozen leader, and would not show a wrong login.
 */
export class LeaderFinder {
  /** The cluster's nodes as last heard, so that the seeds need not be among those that are up. */
  private members: readonly string[] = [];
  private readonly asking = new Set<ServerNode>();
  private closed = false;

  constructor(private readonly settings: ConnectionSettings) {}

  /** Rejects with the most telling of the nodes' errors, or with a `StoreMisconfigured`. */
  async find(): Promise<ServerNode> {
    const { seeds, timeoutMs, discovery, login, tls } = this.settings;
    const giveUp = Date.now() + timeoutMs / 2;
    for (let attempt = 1; ; attempt++) {
      const addresses = new Set([...seeds, ...this.members]);
      const errors: Error[] = [];
      const leader = await this.askAll(addresses, errors);
      if (leader) return leader;
      const mistakes = errors.map((error) => misconfiguration(error, login, 'read $all'));
      const mistake = mistakes.find(Boolean);
      if (mistake) throw mistake;
      if (!tls && errors.some(wasHungUpOn) && (await speaksTls(seeds[0]!, timeoutMs)))
        throw new StoreMisconfigured('EventStoreDB has TLS. Remove tls=false, and give a login.');
      const isCluster = addresses.size > 1;
      if (!isCluster || this.closed || attempt >= discovery.attempts || Date.now() + discovery.intervalMs > giveUp) {
        const causes = [...new Set(errors.map(({ message }) => message))].join('; ');
        throw new Error(isCluster ? `no node answers as the leader (${causes})` : causes);
      }
      await sleep(discovery.intervalMs);
    }
  }

  close(): void {
    this.closed = true;
    for (const node of this.asking) node.close();
  }

  /** A leader that a follower names is added to `addresses`, and asked too. */
  private async askAll(addresses: Set<string>, errors: Error[]): Promise<ServerNode | undefined> {
    let settled = false;
    const ask = (address: string): Promise<ServerNode> =>
      this.ask(address).catch((error: Error) => {
        const leader = leaderNamedBy(error);
        if (!leader) errors.push(error);
        if (!leader || settled || addresses.has(leader)) throw error;
        addresses.add(leader);
        return ask(leader);
      });
    const leader = await Promise.any([...addresses].map(ask)).catch(() => undefined);
    settled = true;
    for (const node of this.asking) if (node !== leader) node.close();
    this.asking.clear();
    return leader;
  }

  private async ask(address: string): Promise<ServerNode> {
    if (this.closed) throw new Error('the connection is closed');
    const node = new ServerNode(address, this.settings);
    const timeoutMs = Math.min(this.settings.timeoutMs, this.settings.discovery.timeoutMs);
    this.asking.add(node);
    const [read, members] = await Promise.allSettled([node.read(LAST_EVENT, timeoutMs), node.members(timeoutMs)]);
    // A node that is alone may give an address that is right only on its own machine.
    if (members.status === 'fulfilled' && members.value.length > 1) this.members = members.value;
    if (read.status === 'rejected') throw read.reason;
    return node;
  }
}
