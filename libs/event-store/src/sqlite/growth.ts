const POLL_MS = 50;

/** Lets subscribers sleep until the log grows. One timer watches for other processes' entries on behalf of them all. */
export class Growth {
  private readonly sleepers = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;
  private seen: unknown;

  /** `head` gives a value that changes whenever the log does. */
  constructor(private readonly head: () => unknown) {}

  /** Resolves when the log may have grown, or `signal` aborts. */
  next(signal: AbortSignal): Promise<void> {
    this.timer ??= setTimeout(() => this.poll(), POLL_MS);
    return new Promise((resolve) => {
      const wake = (): void => {
        this.sleepers.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.sleepers.add(wake);
      signal.addEventListener('abort', wake);
    });
  }

  wake(): void {
    for (const wake of this.sleepers) wake();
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
