import type { Entry } from '#engine';
import { sha256, type StoredEntry } from '#event-store';
import { Problem } from '#input';

export const FORMAT = 1;

/** Reads a stored entry: the hash first, then the format. Entries of an older format are upcast here. */
export function decodeEntry(id: string, { seq, text, hash }: StoredEntry, prev: string | null): Entry {
  const entry = sha256(text) === hash ? (JSON.parse(text) as Entry) : undefined;
  if (entry && entry.format > FORMAT) {
    throw new Problem(
      409,
      `Entry ${seq} of combat ${id} was written by a newer Roundkeeper. Upgrade this one to open it.`,
    );
  }
  if (entry?.prev !== prev || entry.seq !== seq) throw damaged(id, seq);
  return entry;
}

export const damaged = (id: string, seq: number): Problem =>
  new Problem(
    409,
    `The stored log of combat ${id} is damaged at entry ${seq}. Verify it to see how, and restore it from a backup.`,
  );
