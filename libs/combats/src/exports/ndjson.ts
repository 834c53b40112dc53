import type { StoredEntry } from '#event-store';
import { decodeUtf8 } from '#input';
import type { UnverifiedEntry } from '../verification/hash-chain.js';
import { chunksOf, type ExportFile } from './export-file.js';
import { PartialLine } from './partial-line.js';

const HASH_AT_END = /^,"hash":"([0-9a-f]{64})"\}$/;
const HASH_LENGTH = ',"hash":""}'.length + 64;
const NEWLINE = 0x0a;

/** Where a line starts: its number from 1, and its offset in bytes. */
export interface LineStart {
  readonly line: number;
  readonly offset: number;
}

export type ExportLine = UnverifiedEntry & LineStart;

/** An entry's stored text, with its hash as one more field at the end. */
export const toLine = ({ text, hash }: StoredEntry): string => `${text.slice(0, -1)},"hash":"${hash}"}\n`;

/** Splits a file into lines. The usual splitters give no offsets, and either have no limit or are quadratic in a line. */
async function* splitLines(file: ExportFile, { line, offset }: LineStart): AsyncGenerator<[Buffer, LineStart]> {
  let partial: PartialLine | undefined;
  for await (const chunk of chunksOf(file, offset)) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      partial?.add(chunk.subarray(from, end));
      const bytes = partial?.bytes() ?? chunk.subarray(from, end);
      partial = undefined;
      if (bytes.length > 0) yield [bytes, { line, offset }];
      line++;
      offset += bytes.length + 1;
      from = end + 1;
    }
    if (from < chunk.length) (partial ??= new PartialLine(line)).add(chunk.subarray(from));
  }
  if (partial) yield [partial.bytes(), { line, offset }];
}

/**
 * At most `count` lines of an export, from `start` on. Empty lines are skipped, as are white space and a byte-order
 * mark around a line.
 */
export async function* readExport(
  file: ExportFile,
  start: LineStart = { line: 1, offset: 0 },
  count = Infinity,
): AsyncGenerator<ExportLine> {
  for await (const [bytes, { line, offset }] of splitLines(file, start)) {
    const row = decodeUtf8(bytes).trim();
    if (row === '') continue;
    const hash = HASH_AT_END.exec(row.slice(-HASH_LENGTH))?.[1];
    yield { line, offset, hash, text: hash === undefined ? row : `${row.slice(0, -HASH_LENGTH)}}` };
    if (--count === 0) return;
  }
}
