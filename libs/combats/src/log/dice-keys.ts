import { randomBytes } from 'node:crypto';
import { Aggregate, type EntryEnvelope, type EventStore, StreamRepository } from '#event-store';
import { streamErrors } from './stream-errors.js';

const KEY_FORMAT = 1;

interface DiceKeyEntry extends EntryEnvelope {
  readonly events: readonly [
    | { readonly type: 'DiceKeyMade'; readonly data: { readonly key: string } }
    | { readonly type: 'DiceSpent'; readonly data: { readonly counter: number } },
  ];
}

class DiceKey extends Aggregate<DiceKeyEntry> {
  key?: string;
  spentBelow = 0;

  apply({ events: [event] }: DiceKeyEntry): void {
    if (event.type === 'DiceKeyMade') this.key ??= event.data.key;
    else this.spentBelow = event.data.counter;
  }
}

export const newDiceKey = (): string => randomBytes(32).toString('hex');

/**
 * The key behind each combat's server dice, and how far refused requests have used those dice up. Both lie in a stream
 * of their own, which no export, feed or answer reads.
 */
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

  /** The dice with a lower number than this may not be rolled, since a refusal may have told something of them. */
  async spentBelow(combatId: string): Promise<number> {
    return (await this.repository.load(combatId)).spentBelow;
  }

  /** Marks all dice below number `counter` as spent. The combat must have its key. */
  spend(combatId: string, counter: number): Promise<void> {
    return this.repository.update(combatId, async (log) => {
      const entry: DiceKeyEntry = {
        format: KEY_FORMAT,
        seq: log.seq + 1,
        events: [{ type: 'DiceSpent', data: { counter } }],
      };
      if (counter > log.spentBelow) await this.repository.append(log, [entry]);
    });
  }

  /** Rejects with `VersionConflict` if the combat has a key already. */
  save(combatId: string, key: string): Promise<void> {
    const entry: DiceKeyEntry = { format: KEY_FORMAT, seq: 0, events: [{ type: 'DiceKeyMade', data: { key } }] };
    return this.repository.append(new DiceKey(combatId), [entry]);
  }
}
