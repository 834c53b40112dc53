import { Inject, Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { BehaviorSubject, filter, firstValueFrom, fromEvent, map, merge, Observable, shareReplay } from 'rxjs';
import type { EventStore } from '#event-store';
import { EVENT_STORE } from '../services/services.module.js';
import { retryWhileUnavailable } from './retry-while-unavailable.js';

/** This instance or another has appended to these streams. */
export class StreamsAppendedEvent {
  constructor(readonly streams: ReadonlySet<string>) {}
}

/** Publishes the store's appends on the `EventBus`, from one subscription that runs only while a live feed is open. */
@Injectable()
export class StoreWatcher {
  /** Emits once, when no later append can be missed. */
  private readonly publishing = new Observable<void>((observer) => {
    const stop = new AbortController();
    this.publishAppends(stop.signal, () => observer.next()).catch((error: unknown) => observer.error(error));
    return () => stop.abort();
  }).pipe(shareReplay({ bufferSize: 1, refCount: true }));

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly eventBus: EventBus,
  ) {}

  /**
   * Yields once the watch has begun, and again whenever one of `streams` has grown since, until `signal` aborts.
   * A consumer that has more to read calls the yielded function to be woken again at once.
   */
  async *watch(streams: readonly string[], signal: AbortSignal): AsyncIterable<() => void> {
    const appends = this.eventBus.pipe(
      filter((event) => event instanceof StreamsAppendedEvent && streams.some((stream) => event.streams.has(stream))),
    );
    // A flag and no queue: however much is appended while the consumer is busy, it is woken once.
    const due = new BehaviorSubject(signal.aborted);
    const wakeUps = merge(appends, this.publishing, fromEvent(signal, 'abort'));
    const subscription = wakeUps.pipe(map(() => true)).subscribe(due);
    try {
      while ((await firstValueFrom(due.pipe(filter(Boolean)))) && !signal.aborted) {
        due.next(false);
        yield () => due.next(true);
      }
    } finally {
      subscription.unsubscribe();
    }
  }

  private async publishAppends(signal: AbortSignal, onStart: () => void): Promise<void> {
    const head = await retryWhileUnavailable(() => this.store.head(), signal);
    onStart();
    for await (const entries of this.store.subscribe(head, signal)) {
      this.eventBus.publish(new StreamsAppendedEvent(new Set(entries.map(({ stream }) => stream))));
    }
  }
}
