import type { Entry } from '#engine';
import { encodeEntry, sha256 } from '#event-store';
import type { CombatLog, Written } from '../log/combat-log.js';
import { secretOfKey } from '../log/server-dice.js';
import { labelOfCommit } from '../log/tip.js';
import { checkSeq } from '../reading/state.js';

/** The parent's entries up to `seq`, chained anew under the fork's id, with a commitment to the fork's own secret. */
export function forkOf(parent: CombatLog, seq: number, id: string, key: string): Written[] {
  checkSeq(parent.timeline, seq);
  const origin = {
    at: new Date().toISOString(),
    forkOf: { combat: parent.id, seq, head: parent.hashOf(seq) },
    commit: sha256(secretOfKey(key, labelOfCommit(0))),
  };
  let prev: string | null = null;
  return parent.timeline.entries.slice(0, seq + 1).map(({ commit, reveal, request, ...copied }) => {
    const entry: Entry = { ...copied, combat: id, prev, ...(copied.seq === 0 && origin) };
    const sealed = encodeEntry(entry);
    prev = sealed.hash;
    return { entry, sealed };
  });
}
