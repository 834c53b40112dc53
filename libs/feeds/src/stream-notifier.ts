import type { EventStore } from '#event-store';

/** Some streams being watched. */
export interface Watch {
  /** Resolves once one of them has grown since the last call, or the watch is over. */
  grown(): Promise<void>;
  end(): void;
}

interface Watching {
  readonly started: Promise<void>;
  readonly stop: AbortController;
}

/** Rings for those who watch a stream when it grows. They share one subscription, so an entry wakes only its own. */
export class StreamNotifier {
  private readonly watchers = new Map<string, Set<(failure?: Error) => void>>();
  private watching?: Watching;

  constructor(private readonly store: EventStore) {}

  /** Nothing that is stored after this resolves goes unnoticed. */
  async watch(streams: readonly string[], signal: AbortSignal): Promise<Watch> {
    let rung = signal.aborted;
    let failed: Error | undefined;
    let wake = (): void => undefined;
    const ring = (failure?: Error): void => {
      rung = true;
      failed ??= failure;
      wake();
    };
    const onAbort = (): void => ring();
    const end = (): void => {
      signal.removeEventListener('abort', onAbort);
      for (const stream of streams) this.leave(stream, ring);
    };
    const grown = async (): Promise<void> => {
      if (!rung) await new Promise<void>((resolve) => (wake = resolve));
      if (failed) throw failed;
      rung = false;
    };

    signal.addEventListener('abort', onAbort);
    for (const stream of streams) this.watchers.set(stream, (this.watchers.get(stream) ?? new Set()).add(ring));
    await (this.watching ??= this.start()).started;
    return { grown, end };
  }

  private start(): Watching {
    const stop = new AbortController();
    const head = this.store.head();
    const listen = async (): Promise<void> => {
      for await (const entries of this.store.subscribe(await head, stop.signal)) {
        for (const { stream } of entries) this.watchers.get(stream)?.forEach((ring) => ring());
      }
    };
    listen().catch((error: Error) => {
      if (stop.signal.aborted) return;
      this.watching = undefined;
      for (const rings of this.watchers.values()) rings.forEach((ring) => ring(error));
    });
    const settled = (): void => undefined;
    return { stop, started: head.then(settled, settled) };
  }

  private leave(stream: string, ring: () => void): void {
    const rings = this.watchers.get(stream);
    if (rings?.delete(ring) && rings.size === 0) this.watchers.delete(stream);
    if (this.watchers.size > 0) return;
    this.watching?.stop.abort();
    this.watching = undefined;
  }
}
