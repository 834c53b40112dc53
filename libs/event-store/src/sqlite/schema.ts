import { type Database, pragma, transaction } from './database.js';

const VERSION = 1;

const SCHEMA = `
  create table entries (
    position integer primary key,
    stream text not null,
    seq integer not null,
    hash text not null,
    text text not null,
    unique (stream, seq)
  ) strict;

  create view events as
    select position, stream, seq, event.key as number, event.value ->> 'type' as type, event.value as event
    from entries, json_each(iif(json_valid(text), text, '{}'), '$.events') as event
    where event.type = 'object';

  pragma user_version = ${VERSION};`;

/** The tables of `StagedAppends`, which are empty but during an import. A release that lacks them can still use the log. */
const stagingTables = (schema: 'main' | 'temp'): string => `
  create table if not exists ${schema}.batches (id text primary key, stream text unique, touched integer not null) strict;
  create table if not exists ${schema}.staged (
    batch text not null,
    seq integer not null,
    hash text not null,
    text text not null,
    unique (batch, seq)
  ) strict;`;

/** Lays out a new log, and refuses one whose layout this release does not know. */
export function ensureSchema(database: Database, readOnly: boolean): void {
  const version = (): number => pragma(database, 'user_version') as number;
  if (version() === 0) {
    transaction(database, () => {
      if (version() === 0) database.exec(SCHEMA);
    });
  }
  if (version() > VERSION) {
    throw new Error(`it has schema ${version()}, and this release reads up to ${VERSION}. Upgrade Roundkeeper.`);
  }
  database.exec(stagingTables(readOnly ? 'temp' : 'main'));
}

/** The smallest write there is: it shows whether the disk takes writes, and changes nothing. */
export const WRITE_PROBE = `pragma user_version = ${VERSION}`;
