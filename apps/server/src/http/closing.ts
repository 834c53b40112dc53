import { setMaxListeners } from 'node:events';
import type { Server } from 'node:http';

const GRACE_MS = 10_000;

/** Tells answers without an end of their own, such as live feeds, that the service is stopping. */
export class Closing {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor() {
    setMaxListeners(0, this.signal);
  }

  /** Runs `close`, and hangs up on each client as its request in flight is answered, or when the grace is over. */
  async drain(server: Server, close: () => Promise<void>): Promise<void> {
    this.controller.abort();
    const idle = setInterval(() => server.closeIdleConnections(), 25);
    const overdue = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    try {
      await close();
    } finally {
      clearInterval(idle);
      clearTimeout(overdue);
    }
  }
}
