import { ChangeSignal } from '../change-signal.js';

const POLL_MS = 50;

/** Notices what other processes append, with one timer that runs only while some subscriber waits. */
export class ChangePoller extends ChangeSignal {
  private timer: NodeJS.Timeout | undefined;
  private seen: unknown;

  /** `head` gives a value that changes whenever the log does. */
  constructor(private readonly head: () => unknown) {
    super();
  }

  override wait(signal: AbortSignal): Promise<void> {
    this.timer ??= setTimeout(() => this.poll(), POLL_MS);
    return super.wait(signal);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.notify();
  }

  private poll(): void {
    this.timer = this.hasWaiters ? setTimeout(() => this.poll(), POLL_MS) : undefined;
    const before = this.seen;
    try {
      this.seen = this.head();
    } catch {
      this.seen = undefined;
    }
    if (this.seen !== before) this.notify();
  }
}
