import type { StoredEntry } from '#event-store';
import type { UnverifiedEntry } from '../verification/hash-chain.js';

const HASH_AT_END = /^,"hash":"([0-9a-f]{64})"\}$/;
const HASH_LENGTH = ',"hash":""}'.length + 64;

/** An entry's stored text, with its hash as one more field at the end. */
export const toLine = ({ text, hash }: StoredEntry): string => `${text.slice(0, -1)},"hash":"${hash}"}\n`;

/** The lines of an export. Empty lines are skipped, as are white space and a byte-order mark around a line. */
export function* readExport(file: string): Generator<UnverifiedEntry> {
  let line = 1;
  for (let from = 0; from < file.length; line++) {
    const end = file.indexOf('\n', from);
    const row = file.slice(from, end < 0 ? undefined : end).trim();
    from = end < 0 ? file.length : end + 1;
    if (row === '') continue;
    const hash = HASH_AT_END.exec(row.slice(-HASH_LENGTH))?.[1];
    yield hash === undefined ? { line, text: row } : { line, text: `${row.slice(0, -HASH_LENGTH)}}`, hash };
  }
}
