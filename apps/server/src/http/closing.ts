import { setMaxListeners } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';

const GRACE_MS = 10_000;

/** Tells answers without an end of their own, such as live feeds, that the service is stopping. */
export class Closing {
  private readonly controller = new AbortController();
  private readonly sockets = new Set<Socket>();
  readonly signal = this.controller.signal;

  constructor() {
    setMaxListeners(0, this.signal);
  }

  /** Keeps track of a server's clients, from before it listens. */
  watch(server: Server): void {
    server.on('connection', (socket) => {
      this.sockets.add(socket);
      socket.once('close', () => this.sockets.delete(socket));
    });
  }

  /** Runs `close`, and hangs up on each client as its request in flight is answered, or when the grace is over. */
  async drain(server: Server, close: () => Promise<void>): Promise<void> {
    this.controller.abort();
    const idle = setInterval(() => {
      server.closeIdleConnections();
      // Browsers open connections ahead of need, and Node does not count those as idle.
      for (const socket of this.sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 25);
    const overdue = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    try {
      await close();
    } finally {
      clearInterval(idle);
      clearTimeout(overdue);
    }
  }
}
