import type { StoredEntry } from '#event-store';

/** The events of a stream `filing-<combat>`. The last one says where the combat is. */
export const ARCHIVED = 'CombatArchived';
export const RESTORED = 'CombatRestored';

/** An entry that cannot be read leaves its combat in plain view. */
export function archivedBy({ text }: StoredEntry): boolean {
  try {
    return (JSON.parse(text) as { events: [{ type: string }] }).events[0].type === ARCHIVED;
  } catch {
    return false;
  }
}
