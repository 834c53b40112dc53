import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

/** The `node:sqlite` API. This is the only file that names the driver. */
export type Database = DatabaseSyncInstance;
export type Statement = ReturnType<Database['prepare']>;

export const LOCK_WAIT_MS = 5000;
const SYNCHRONOUS = { normal: 1, full: 2 };
const SQLITE_BUSY = 5;

/** The driver's `all` gives only the message of an error. These are SQLite's, for the codes that matter. */
const CODES_BY_MESSAGE: readonly (readonly [RegExp, number])[] = [
  [/^database is locked/, SQLITE_BUSY],
  [/^disk I\/O error/, 10],
  [/^(database disk image is malformed|malformed database schema|fts5: corrupt)/, 11],
  [/^database or disk is full/, 13],
  [/^file is not a database/, 26],
];

/** SQLite's primary result code, if the error is the driver's. */
export function sqliteCode(error: unknown): number | undefined {
  const { errcode, message = '' } = (error ?? {}) as { errcode?: number; message?: string };
  return errcode === undefined ? CODES_BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] : errcode & 0xff;
}

export const isBusy = (error: unknown): boolean => sqliteCode(error) === SQLITE_BUSY;

/**
 * Opens `file` (or `:memory:`) in WAL mode; a new file is readable by its owner only. With `durable`, a commit is on the
 * disk before it returns. Without it, a power cut may lose the last commits, but never part of one.
 */
export function openDatabase(file: string, { durable }: { readonly durable: boolean }): Database {
  if (file === ':memory:') return new DatabaseSync(file);
  createPrivately(file);
  const database = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
  try {
    const wanted = durable ? SYNCHRONOUS.full : SYNCHRONOUS.normal;
    enterWalMode(database);
    database.exec(`pragma synchronous = ${wanted}; pragma fullfsync = ${Number(durable)}`);
    if (pragma(database, 'journal_mode') !== 'wal' || pragma(database, 'synchronous') !== wanted) {
      throw new Error(`${file} cannot keep a write-ahead log. Choose a folder on a local disk.`);
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens a file that nothing will change, without a lock and without its write-ahead log. */
export const openImmutable = (file: string): Database =>
  new DatabaseSync(new URL(`${pathToFileURL(file).href}?immutable=1`), { readOnly: true });

export function pragma(database: Database, name: string): unknown {
  return Object.values(database.prepare(`pragma ${name}`).get() as object)[0];
}

/** Runs `work` under the write lock, and commits it unless it throws. */
export function transaction<T>(database: Database, work: () => T): T {
  database.exec('begin immediate');
  try {
    const result = work();
    database.exec('commit');
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec('rollback');
    throw error;
  }
}

/** Folds the write-ahead log into the file, unless another process is using it, and closes. */
export function closeDatabase(database: Database): void {
  if (!database.isOpen) return;
  try {
    database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
  } catch {
    // Every commit is safe in the write-ahead log, where the next start finds it.
  }
  database.close();
}

function createPrivately(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** When two processes switch a new file at once, SQLite refuses one of them without waiting. */
function enterWalMode(database: Database): void {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return database.exec('pragma journal_mode = wal');
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}
