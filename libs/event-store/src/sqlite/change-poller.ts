import { Sleepers } from '../sleepers.js';

const POLL_MS = 50;

/** Lets subscribers sleep until the log grows. One timer watches for other processes' entries on behalf of them all. */
export class ChangePoller {
  private readonly sleepers = new Sleepers();
  private timer: NodeJS.Timeout | undefined;
  private seen: unknown;

  /** `head` gives a value that changes whenever the log does. */
  constructor(private readonly head: () => unknown) {}

  /** Resolves when the log may have grown, or `signal` aborts. */
  next(signal: AbortSignal): Promise<void> {
    this.timer ??= setTimeout(() => this.poll(), POLL_MS);
    return this.sleepers.sleep(signal);
  }

  wake(): void {
    this.sleepers.wake();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.wake();
  }

  private poll(): void {
    this.timer = this.sleepers.size > 0 ? setTimeout(() => this.poll(), POLL_MS) : undefined;
    const before = this.seen;
    try {
      this.seen = this.head();
    } catch {
      this.seen = undefined;
    }
    if (this.seen !== before) this.wake();
  }
}
