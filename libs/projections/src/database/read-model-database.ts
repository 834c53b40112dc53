import { rmSync } from 'node:fs';
import {
  closeDatabase,
  type Database,
  openDatabase,
  type Position,
  pragma,
  sqliteCode,
  type Statement,
  transaction,
} from '#event-store';
import { SCHEMA, SCHEMA_VERSION } from './schema.js';

/** How far the read models have read the log. `build` is a random id that changes whenever they are cleared. */
export interface Checkpoint {
  readonly build: string;
  readonly position: Position | null;
}

type Value = string | number | null;

/** SQLite's result codes ERROR, CORRUPT, CONSTRAINT and NOTADB. */
const DAMAGE_CODES = [1, 11, 19, 26];

/**
 * Whether an error may come of a damaged file. SQLite notices only damage to its own structures. A damaged value shows
 * when it is parsed, and a lost row when it is used.
 */
export const mayBeDamage = (error: unknown): error is Error =>
  DAMAGE_CODES.includes(sqliteCode(error) ?? 0) || ['SyntaxError', 'TypeError'].includes((error as Error).name);

/** The file that holds the read models. It is opened at its first use, and other processes may have it open too. */
export class ReadModelDatabase {
  private opened?: Database;
  private readonly statements = new Map<string, Statement>();

  constructor(readonly file: string) {}

  all<T>(sql: string, ...values: Value[]): T[] {
    return this.prepared(sql).all(...values) as T[];
  }

  get<T>(sql: string, ...values: Value[]): T | undefined {
    return this.all<T>(sql, ...values)[0];
  }

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(...values);
  }

  get checkpoint(): Checkpoint {
    return this.get<Checkpoint>('select build, position from checkpoint') as Checkpoint;
  }

  /** Commits `write` together with the new checkpoint, unless another process has moved on from the old one. */
  advance(from: Checkpoint, to: Position, write: () => void): boolean {
    return transaction(this.database, () => {
      const { build, position } = this.checkpoint;
      if (build !== from.build || position !== from.position) return false;
      write();
      this.run('update checkpoint set position = ?', to);
      return true;
    });
  }

  /** Runs `read` on the tables as they stand at one moment. */
  snapshot<T>(read: () => T): T {
    this.run('begin');
    try {
      return read();
    } finally {
      if (this.database.isTransaction) this.run('rollback');
    }
  }

  clear(): void {
    transaction(this.database, () => recreateSchema(this.database));
  }

  /** Deletes a corrupt file. The next use makes a new one. */
  discard(): void {
    this.close();
    for (const suffix of ['', '-wal', '-shm']) rmSync(this.file + suffix, { force: true });
  }

  close(): void {
    if (this.opened) closeDatabase(this.opened);
    this.opened = undefined;
    this.statements.clear();
  }

  private get database(): Database {
    return (this.opened ??= open(this.file));
  }

  private prepared(sql: string): Statement {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.database.prepare(sql)));
    return statement;
  }
}

function open(file: string): Database {
  const database = openDatabase(file, { durable: false });
  const outdated = (): boolean => pragma(database, 'user_version') !== SCHEMA_VERSION;
  try {
    if (outdated()) transaction(database, () => outdated() && recreateSchema(database));
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function recreateSchema(database: Database): void {
  const tables = database.prepare(
    "select name from pragma_table_list where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite%'",
  );
  for (const { name } of tables.all() as { name: string }[]) database.exec(`drop table "${name}"`);
  database.exec(SCHEMA);
}
