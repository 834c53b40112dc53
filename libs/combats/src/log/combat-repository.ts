import type { Combat, Entry } from '#engine';
import { type EventStore, type StoredEntry, StreamRepository } from '#event-store';
import { Problem } from '#input';
import type { CombatLog } from './combat-log.js';
import { COMBAT_STREAM } from './combat-stream.js';
import { DiceKeys } from './dice-keys.js';

/** An entry that has just been decided, with its stored form and the state that it leads to. */
export interface NewEntry {
  readonly entry: Entry;
  readonly stored: StoredEntry;
  readonly after?: Combat;
}

export const noSuchCombat = (id: string): Problem =>
  new Problem(404, `There is no combat "${id.slice(0, 80)}". List the combats to see their ids.`);

/** The repository of the combats' logs. */
export class CombatRepository extends StreamRepository<Entry, CombatLog> {
  readonly diceKeys: DiceKeys;

  constructor(store: EventStore) {
    super(store, COMBAT_STREAM);
    this.diceKeys = new DiceKeys(store);
  }

  /** As `load`, but a combat that does not exist is a 404. */
  async open(id: string): Promise<CombatLog> {
    const log = await this.load(id);
    if (!log.exists) throw noSuchCombat(id);
    return log;
  }

  /** Applies entries that the caller has just stored, without the cost of decoding and folding them again. */
  applyAppended(log: CombatLog, appended: readonly NewEntry[]): void {
    for (const { entry, stored, after } of appended) {
      // A concurrent `load` may have applied the entry already.
      if (entry.seq <= log.seq) continue;
      log.apply(entry, after);
      log.advance(stored);
    }
    this.cache(log);
  }
}
