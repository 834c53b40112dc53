import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit/util';
import { type EventStore, StoreUnavailable } from './port.js';
import { closeDatabase, type Database, openDatabase } from './sqlite/database.js';
import { openReadOnly } from './sqlite/read-only.js';
import { SqliteStore } from './sqlite/sqlite-store.js';

export const LOG_FILE = 'log.db';

export interface StoreLocation {
  /** A folder, made for its owner alone if it is missing. It holds the log unless `store` is given. */
  readonly data: string;
  /** An `esdb://` connection string. */
  readonly store?: string | undefined;
}

/** Rejects with `StoreUnavailable`, naming the cause, if the folder or the connection string cannot be used. */
export async function openStore({ data, store }: StoreLocation): Promise<EventStore> {
  if (!store) return openFolder(data);
  makeFolder(data);
  return openServer(store);
}

/** The client is loaded only here, as it is slow to load. It connects at its first call. */
export async function openServer(connectionString: string): Promise<EventStore> {
  const { EventStoreDbStore } = await import('./eventstoredb/eventstoredb-store.js');
  return new EventStoreDbStore(connectionString);
}

/** A store that ends with the process, for unit tests. */
export const memoryStore = (): EventStore => new SqliteStore(openDatabase(':memory:', { durable: false }));

/** Whether a folder has a log that can be read but not written, as a backup may. */
export function isReadOnlyFolder(folder: string): boolean {
  const allows = (path: string, mode: number): boolean => attempt(() => accessSync(path, mode))[0] === null;
  const file = join(folder, LOG_FILE);
  return allows(file, constants.R_OK) && !(allows(folder, constants.W_OK) && allows(file, constants.W_OK));
}

export function openFolder(folder: string, { readOnly = false } = {}): EventStore {
  const file = join(folder, LOG_FILE);
  let database: Database | undefined;
  if (!readOnly) makeFolder(folder);
  try {
    database = readOnly ? openReadOnly(file) : openDatabase(file, { durable: true });
    return new SqliteStore(database, readOnly);
  } catch (error) {
    if (database) closeDatabase(database);
    throw new StoreUnavailable(`Cannot open the log ${file}: ${causeOf(error)}`);
  }
}

/** Makes a missing data folder, for its owner alone, and checks that it can be written to. */
export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StoreUnavailable(`Cannot use the folder "${folder}": ${causeOf(error)}. Choose another data folder.`);
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  EEXIST: 'it is a file',
  ENOTDIR: 'a part of its path is a file',
  ENOENT: 'it cannot be made',
  EACCES: 'permission to write is denied',
  EROFS: 'its disk is read-only',
};

const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
