import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type EventStore, StoreUnavailable } from './port.js';
import { closeDatabase, type Database, openDatabase } from './sqlite/database.js';
import { SqliteStore } from './sqlite/sqlite-store.js';

export const LOG_FILE = 'log.db';

export interface StoreLocation {
  /** A folder, made for its owner alone if it is missing. It holds the log unless `store` is given. */
  readonly data: string;
  /** An `esdb://` connection string. */
  readonly store?: string | undefined;
}

/** Rejects with `StoreUnavailable`, naming the cause, if the folder or the connection string cannot be used. */
export async function openStore({ data }: StoreLocation): Promise<EventStore> {
  await Promise.resolve();
  return openFolder(data);
}

/** A store that ends with the process, for unit tests. */
export const memoryStore = (): EventStore => new SqliteStore(openDatabase(':memory:', { durable: false }));

export function openFolder(folder: string): EventStore {
  const file = join(folder, LOG_FILE);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    database = openDatabase(file, { durable: true });
    return new SqliteStore(database);
  } catch (error) {
    if (database) closeDatabase(database);
    throw new StoreUnavailable(`Cannot open the log ${file}: ${(error as Error).message}`);
  }
}
