import { type EventStore, streamExists, StreamRepository } from '#event-store';
import type { Caller } from '../caller.js';
import { noSuchCombat } from '../log/combat-repository.js';
import { combatStreamName } from '../log/combat-stream.js';
import { isId } from '../log/ids.js';
import { ignoreUnreadable } from '../log/stream-errors.js';
import { signatureOf } from '../writing/idempotency.js';
import { Receipts } from '../writing/receipts.js';
import { ARCHIVE_STREAM, type ArchiveEntry, type ArchiveFlag } from './archive-stream.js';

export interface ArchiveStatus {
  readonly id: string;
  readonly archived: boolean;
}

/** Archives combats and brings them back. That is kept in a stream beside the combat's, whose log stays as it is. */
export class CombatArchive {
  private readonly flags: StreamRepository<ArchiveEntry, ArchiveFlag>;
  private readonly receipts: Receipts<ArchiveStatus>;

  constructor(private readonly store: EventStore) {
    this.flags = new StreamRepository(store, ARCHIVE_STREAM);
    this.receipts = new Receipts(store);
  }

  /** A flag that cannot be read leaves its combat listed, and does not stop the combat's campaign from opening. */
  async isArchived(id: string): Promise<boolean> {
    const flag = await this.flags.load(id).catch(ignoreUnreadable);
    return flag?.archived ?? false;
  }

  /** As `setArchived`, for a request that may have an idempotency key. */
  setArchivedOnce(
    id: string,
    archived: boolean,
    caller: Caller,
    options: { idempotencyKey?: string },
  ): Promise<ArchiveStatus> {
    const signature = signatureOf(caller, options, { archived });
    return this.receipts.once(ARCHIVE_STREAM.streamName(id), signature, () => this.setArchived(id, archived, caller));
  }

  /** Asking for what is so already records nothing. The log is not decoded, so a damaged combat can be archived too. */
  async setArchived(id: string, archived: boolean, { author }: Caller): Promise<ArchiveStatus> {
    if (!(await this.exists(id))) throw noSuchCombat(id);
    await this.flags.update(id, async (flag) => {
      if (flag.archived === archived) return;
      const entry: ArchiveEntry = {
        format: ARCHIVE_STREAM.format,
        seq: flag.seq + 1,
        prev: flag.head,
        at: new Date().toISOString(),
        by: author,
        events: [{ type: archived ? 'CombatArchived' : 'CombatRestored', data: { combat: id } }],
      };
      await this.flags.append(flag, [entry]);
    });
    return { id, archived };
  }

  private async exists(id: string): Promise<boolean> {
    return isId(id) && streamExists(this.store, combatStreamName(id));
  }
}
