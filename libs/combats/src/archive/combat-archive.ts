import { encodeEntry, type EventStore, type StoredEntry, VersionConflict } from '#event-store';
import type { Caller } from '../caller.js';
import { streamOf } from '../log/combat-log.js';
import { noSuchCombat } from '../log/combat-repository.js';
import { FORMAT } from '../log/decode-entry.js';
import { isId } from '../log/ids.js';
import { ARCHIVED, archivedBy, RESTORED } from './archive-events.js';

export interface ArchiveStatus {
  readonly id: string;
  readonly archived: boolean;
}

const streamOfFiling = (id: string): string => `filing-${id}`;

/** Archives combats and brings them back. That is kept in a stream beside the combat's, whose log stays as it is. */
export class CombatArchive {
  constructor(private readonly store: EventStore) {}

  async isArchived(id: string): Promise<boolean> {
    const last = await this.last(id);
    return last !== undefined && archivedBy(last);
  }

  /** Asking for what is so already records nothing. A damaged combat can be archived too. */
  async setArchived(id: string, archived: boolean, { author }: Caller): Promise<ArchiveStatus> {
    if (!isId(id) || (await this.store.read(streamOf(id), 0, 1)).length === 0) throw noSuchCombat(id);
    for (;;) {
      const last = await this.last(id);
      if ((last !== undefined && archivedBy(last)) === archived) return { id, archived };
      const entry = {
        format: FORMAT,
        seq: (last?.seq ?? -1) + 1,
        prev: last?.hash ?? null,
        at: new Date().toISOString(),
        by: author,
        events: [{ type: archived ? ARCHIVED : RESTORED, data: { combat: id } }],
      };
      try {
        await this.store.append(streamOfFiling(id), [encodeEntry(entry)]);
        return { id, archived };
      } catch (error) {
        if (!(error instanceof VersionConflict)) throw error;
      }
    }
  }

  private async last(id: string): Promise<StoredEntry | undefined> {
    return isId(id) ? (await this.store.read(streamOfFiling(id))).at(-1) : undefined;
  }
}
