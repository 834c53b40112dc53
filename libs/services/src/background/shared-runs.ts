interface Run<T> {
  readonly result: Promise<T>;
  readonly controller: AbortController;
  callers: number;
  started: boolean;
}

/**
 * Runs work for one key at a time, however many ask for it. Those who ask during a run share the next, so that nobody
 * gets a result from before they asked. A run is cancelled once all its callers have given up.
 */
export class SharedRuns<T> {
  private readonly latest = new Map<string, Run<T>>();

  constructor(private readonly work: (key: string, signal: AbortSignal) => Promise<T>) {}

  async get(key: string, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const latest = this.latest.get(key);
    const canJoin = latest && !latest.started && !latest.controller.signal.aborted;
    const run = canJoin ? latest : this.enqueue(key, latest);
    run.callers++;
    signal?.addEventListener('abort', () => {
      if (--run.callers === 0) run.controller.abort(signal.reason);
    });
    return run.result;
  }

  private enqueue(key: string, before?: Run<T>): Run<T> {
    const controller = new AbortController();
    const result = Promise.allSettled([before?.result])
      .then(() => {
        run.started = true;
        controller.signal.throwIfAborted();
        return this.work(key, controller.signal);
      })
      .finally(() => {
        if (this.latest.get(key) === run) this.latest.delete(key);
      });
    const run: Run<T> = { result, controller, callers: 0, started: false };
    this.latest.set(key, run);
    return run;
  }
}
