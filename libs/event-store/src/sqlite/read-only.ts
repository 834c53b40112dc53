import { chmodSync, copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { closeDatabase, type Database, openDatabase, openImmutable } from './database.js';

/** Opens a database in a folder that cannot be written to, where SQLite cannot keep its locks. Writes fail. */
export function openReadOnly(file: string): Database {
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return openImmutable(file);
  // The latest commits are in the write-ahead log, which SQLite reads only if it can write an index beside it.
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, basename(file));
  for (const suffix of ['', '-wal']) {
    copyFileSync(file + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  closeDatabase(openDatabase(copy, { durable: false }));
  return openImmutable(copy);
}
