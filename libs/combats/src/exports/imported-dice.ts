import type { StoredEntry } from '#event-store';
import { Problem } from '#input';
import { decodeEntry } from '../log/combat-stream.js';
import { diceStateAfter, INITIAL_DICE_STATE } from '../log/dice-state.js';
import { committedSecret, faceOf } from '../log/server-dice.js';

/**
 * Refuses the entries from `firstNew` on unless their server dice are those that this store's `key` gives. In another
 * store a fight can be played again and again, under a new secret each time, until its dice please.
 */
export async function checkImportedDice(
  id: string,
  entries: AsyncIterable<StoredEntry & { readonly line?: number }>,
  firstNew: number,
  key: string,
): Promise<void> {
  let state = INITIAL_DICE_STATE;
  for await (const { line, ...stored } of entries) {
    const entry = decodeEntry(id, stored);
    const { seq, draws, counter = 0 } = entry;
    const { seed, commitment } = diceStateAfter(state, { ...entry, reveal: undefined });
    state = diceStateAfter(state, entry);
    if (seq < firstNew || !draws || seed !== undefined) continue;
    const secret = committedSecret(key, commitment);
    if (secret !== undefined && draws.every(({ sides, face }, at) => face === faceOf(secret, counter + at, sides)))
      continue;
    const detail = `Line ${line} (entry ${seq}) has server dice that were not rolled here, where combat ${id} is played.`;
    throw new Problem(409, `${detail} Nothing was imported; import it into another store.`, { line });
  }
}
