import { type EventStore, seal, type Sealed, StreamMoved } from '#event-store';
import { ARCHIVED, archivedBy, RESTORED } from '#projections';
import type { Caller } from '../caller.js';
import { streamOf } from '../log/combat-log.js';
import { isId } from '../log/ids.js';
import { noSuchCombat } from '../log/shelf.js';
import { FORMAT } from '../log/unseal.js';

export interface Filed {
  readonly id: string;
  readonly archived: boolean;
}

const streamOfFiling = (id: string): string => `filing-${id}`;

/** Archives combats and brings them back. That is kept in a stream beside the combat's, whose log stays as it is. */
export class Filing {
  constructor(private readonly store: EventStore) {}

  async isArchived(id: string): Promise<boolean> {
    const last = await this.last(id);
    return last !== undefined && archivedBy(last);
  }

  /** Asking for what is so already records nothing. A damaged combat can be archived too. */
  async setArchived(id: string, archived: boolean, { author }: Caller): Promise<Filed> {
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
        await this.store.append(streamOfFiling(id), [seal(entry)]);
        return { id, archived };
      } catch (error) {
        if (!(error instanceof StreamMoved)) throw error;
      }
    }
  }

  private async last(id: string): Promise<Sealed | undefined> {
    return isId(id) ? (await this.store.read(streamOfFiling(id))).at(-1) : undefined;
  }
}
