import { once } from 'node:events';
import { createServer } from 'node:net';
import grpc from '@grpc/grpc-js';

const ELECTION_MS = 200;
/** How long a leader without a quorum goes on taking writes that it cannot confirm. */
const STEP_DOWN_MS = 3000;

/** One node: a port on loopback. While it is frozen its connections stay open and silent, and new ones get no handshake. */
class Node {
  state = 'down';
  #listener;
  #server;
  #held = [];

  constructor(port, credentials, servicesOf) {
    Object.assign(this, { port, credentials, servicesOf });
  }

  async start() {
    if (this.state !== 'down') return;
    this.#server = new grpc.Server();
    for (const [definition, service] of this.servicesOf(this)) this.#server.addService(definition, service);
    const injector = this.#server.createConnectionInjector(this.credentials);
    this.#listener = createServer({ noDelay: true }, (socket) => {
      this.#held.push(socket.on('error', () => undefined));
      if (this.state === 'up') injector.injectConnection(socket);
    });
    await once(this.#listener.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.#listener.address().port;
    this.state = 'up';
  }

  stop() {
    this.state = 'down';
    this.#listener.close();
    for (const socket of this.#held.splice(0)) socket.destroy();
    this.#server.forceShutdown();
  }
}

/** Nodes that share one log. Only the leader answers, and it confirms a write only while most nodes are up. */
export class Cluster {
  leader;
  /** The writes that the leader holds for want of a quorum, by stream. No read shows them. */
  held = new Map();
  #timer;

  constructor({ size, port, credentials, servicesOf }) {
    this.nodes = Array.from({ length: size }, (_, at) => new Node(at === 0 ? port : 0, credentials, servicesOf));
  }

  get hasQuorum() {
    return this.nodes.filter(({ state }) => state === 'up').length > this.nodes.length / 2;
  }

  /** Runs after a node has stopped, frozen or started. */
  settle() {
    clearTimeout(this.#timer);
    const elect = () => {
      if (!this.hasQuorum) return void (this.leader = undefined);
      if (this.leader?.state !== 'up') this.leader = this.nodes.find(({ state }) => state === 'up');
      this.commitHeld();
    };
    if (this.nodes.length === 1 || !this.leader) elect();
    else this.#timer = setTimeout(elect, this.hasQuorum ? ELECTION_MS : STEP_DOWN_MS);
  }

  commitHeld() {
    for (const { commit } of this.held.values()) commit();
    this.held.clear();
  }
}
