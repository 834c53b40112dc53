import type { Author } from '#engine';
import {
  Aggregate,
  decodeStoredEntry,
  type EntryEnvelope,
  type StoredEntry,
  type StreamDefinition,
} from '#event-store';
import { isId } from '../log/ids.js';
import { streamErrors } from '../log/stream-errors.js';

export interface ArchiveEntry extends EntryEnvelope {
  readonly at: string;
  readonly by: Author;
  readonly events: readonly [{ readonly type: 'CombatArchived' | 'CombatRestored'; readonly data: { combat: string } }];
}

const archives = ({ events }: ArchiveEntry): boolean => events[0].type === 'CombatArchived';

/** Whether one combat is archived: the aggregate of a `filing-<combat>` stream, whose last entry decides. */
export class ArchiveFlag extends Aggregate<ArchiveEntry> {
  archived = false;

  apply(entry: ArchiveEntry): void {
    this.archived = archives(entry);
  }
}

export const ARCHIVE_STREAM: StreamDefinition<ArchiveEntry, ArchiveFlag> = {
  streamName: (id) => `filing-${id}`,
  isValidId: isId,
  create: (id) => new ArchiveFlag(id),
  format: 1,
  chained: true,
  errors: streamErrors((id) => `the archive record of combat ${id}`),
};

/** Whether this entry of a `filing-` stream archives its combat. One that cannot be read leaves the combat listed. */
export function archivedBy(stored: StoredEntry): boolean {
  try {
    return archives(decodeStoredEntry(ARCHIVE_STREAM, '', stored));
  } catch {
    return false;
  }
}
