import { type StoredEntry, STREAM_KINDS } from './port.js';

export const STREAM_PREFIXES = STREAM_KINDS.map((kind) => `${kind}-`);

export const isOurStream = (stream: string): boolean => STREAM_PREFIXES.some((prefix) => stream.startsWith(prefix));

/** Guards against a caller's mistake that would leave a stream unreadable. */
export function checkAppend(stream: string, entries: readonly StoredEntry[]): void {
  if (!isOurStream(stream)) throw new TypeError(`A stream's name begins with ${STREAM_PREFIXES.join(', ')}.`);
  if (entries.some(({ seq }, index) => seq !== entries[0]!.seq + index)) {
    throw new TypeError('The entries of an append are numbered one after another.');
  }
}

/**
 * A position ends in the start of its entry's hash. So one from another store, or from before a backup was restored,
 * is refused, even where its number now belongs to some other entry.
 */
export const fingerprint = (hash: string): string => hash.slice(0, 8).replace(/[^0-9a-f]/g, '0');
