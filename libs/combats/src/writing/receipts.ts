import { Aggregate, type EntryEnvelope, type EventStore, sha256, StreamRepository } from '#event-store';
import { streamErrors } from '../log/stream-errors.js';
import { keyReused, type RequestSignature } from './idempotency.js';

const FORMAT = 1;

interface ReceiptEntry extends EntryEnvelope {
  readonly events: readonly [
    { readonly type: 'RequestAnswered'; readonly data: { readonly digest: string; readonly result: unknown } },
  ];
}

class Receipt extends Aggregate<ReceiptEntry> {
  data?: ReceiptEntry['events'][0]['data'];

  apply({ events }: ReceiptEntry): void {
    this.data ??= events[0].data;
  }
}

const idOf = (scope: string, { key }: RequestSignature): string => sha256(`${scope}:${key}`).slice(0, 32);

/**
 * Remembers the idempotency key of a request that leaves no entry to hold it, as when it changes nothing. Its repeat
 * might change something by then. Each key has a `request-<hash>` stream. `scope` names what the request went to.
 */
export class Receipts<Result> {
  private readonly repository: StreamRepository<ReceiptEntry, Receipt>;

  constructor(store: EventStore) {
    this.repository = new StreamRepository(store, {
      streamName: (id) => `request-${id}`,
      create: (id) => new Receipt(id),
      format: FORMAT,
      chained: false,
      errors: streamErrors(() => 'the record of this Idempotency-Key'),
    });
  }

  /** What the request came to before, if it is a repeat. Throws if the key came with another request. */
  async find(scope: string, signature: RequestSignature): Promise<Result | undefined> {
    const { data } = await this.repository.load(idOf(scope, signature));
    if (data && data.digest !== signature.digest) throw keyReused();
    return data?.result as Result | undefined;
  }

  /** Rejects with `VersionConflict` if another instance has just answered the same key. */
  save(scope: string, signature: RequestSignature, result: Result): Promise<void> {
    const data = { digest: signature.digest, result };
    const entry: ReceiptEntry = { format: FORMAT, seq: 0, events: [{ type: 'RequestAnswered', data }] };
    return this.repository.append(new Receipt(idOf(scope, signature)), [entry]);
  }

  /** Does `work`, unless the request is a repeat. It must be work that does no harm if a crash makes it run twice. */
  async once(scope: string, signature: RequestSignature | undefined, work: () => Promise<Result>): Promise<Result> {
    if (!signature) return work();
    return this.repository.update(idOf(scope, signature), async () => {
      const earlier = await this.find(scope, signature);
      if (earlier !== undefined) return earlier;
      const result = await work();
      await this.save(scope, signature, result);
      return result;
    });
  }
}
