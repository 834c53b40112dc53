import { randomBytes } from 'node:crypto';
import { Aggregate, type EntryEnvelope, type EventStore, StreamRepository } from '#event-store';
import { streamErrors } from './stream-errors.js';

const KEY_FORMAT = 1;

interface DiceKeyEntry extends EntryEnvelope {
  readonly events: readonly [{ readonly type: 'DiceKeyMade'; readonly data: { readonly key: string } }];
}

class DiceKey extends Aggregate<DiceKeyEntry> {
  key?: string;

  apply({ events }: DiceKeyEntry): void {
    this.key ??= events[0].data.key;
  }
}

export const newDiceKey = (): string => randomBytes(32).toString('hex');

/** The key behind each combat's server dice. It has a stream of its own, which no export, feed or answer reads. */
export class DiceKeys {
  private readonly repository: StreamRepository<DiceKeyEntry, DiceKey>;

  constructor(store: EventStore) {
    this.repository = new StreamRepository(store, {
      streamName: (id) => `secret-${id}`,
      create: (id) => new DiceKey(id),
      format: KEY_FORMAT,
      chained: false,
      errors: streamErrors((id) => `the dice key of combat ${id}`),
    });
  }

  async read(combatId: string): Promise<string | undefined> {
    return (await this.repository.load(combatId)).key;
  }

  /** Rejects with `VersionConflict` if the combat has a key already. */
  save(combatId: string, key: string): Promise<void> {
    const entry: DiceKeyEntry = { format: KEY_FORMAT, seq: 0, events: [{ type: 'DiceKeyMade', data: { key } }] };
    return this.repository.append(new DiceKey(combatId), [entry]);
  }
}
