import { EventEmitter, once } from 'node:events';

/** Lets subscribers that have read everything wait until there may be more. */
export class ChangeSignal {
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  get hasWaiters(): boolean {
    return this.emitter.listenerCount('change') > 0;
  }

  /** Resolves at the next `notify`, or when `signal` aborts. */
  async wait(signal: AbortSignal): Promise<void> {
    await once(this.emitter, 'change', { signal }).catch(() => undefined);
  }

  notify(): void {
    this.emitter.emit('change');
  }
}
