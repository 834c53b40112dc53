import type { Entry } from '#engine';
import { encodeEntry, sha256 } from '#event-store';
import type { CombatLog } from '../log/combat-log.js';
import type { NewEntry } from '../log/combat-repository.js';
import { labelOfCommit } from '../log/dice-state.js';
import { secretOfKey } from '../log/server-dice.js';
import { checkSeq } from '../reading/state-query.js';

/** The parent's entries up to `seq`, chained anew under the fork's id, with a commitment to the fork's own secret. */
export function forkEntries(parent: CombatLog, seq: number, id: string, diceKey: string): NewEntry[] {
  checkSeq(parent.timeline, seq);
  const firstEntryFields = {
    at: new Date().toISOString(),
    forkOf: { combat: parent.id, seq, head: parent.hashOf(seq) },
    commit: sha256(secretOfKey(diceKey, labelOfCommit(0))),
  };
  let prev: string | null = null;
  return parent.timeline.entries.slice(0, seq + 1).map(({ commit, reveal, request, ...copied }) => {
    const entry: Entry = { ...copied, combat: id, prev, ...(copied.seq === 0 && firstEntryFields) };
    const stored = encodeEntry(entry);
    prev = stored.hash;
    return { entry, stored };
  });
}
