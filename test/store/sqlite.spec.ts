import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeDatabase, openDatabase, openFolder, pragma, StoreUnavailable, transaction } from '#event-store';
import { SqliteStore } from '../../libs/event-store/src/sqlite/sqlite-store.js';
import { entries, entry, temporaryFolders } from './support.js';

const newFolder = temporaryFolders();

function open() {
  const folder = newFolder();
  const store = openFolder(folder);
  return { folder, store, sql: openDatabase(join(folder, 'log.db'), { durable: true }) };
}

describe('the SQLite log', () => {
  it('is durable, and for its owner alone', async () => {
    const { folder, store, sql } = open();
    await store.append('combat-a', [entry(0)]);
    expect([pragma(sql, 'journal_mode'), pragma(sql, 'synchronous')]).toEqual(['wal', 2]);
    if (process.platform !== 'win32') {
      const modes = ['', 'log.db', 'log.db-wal'].map((name) => statSync(join(folder, name)).mode & 0o777);
      expect(modes).toEqual([0o700, 0o600, 0o600]);
    }
    await store.close();
  });

  it('has a view with a row for each event, and hands back damaged text as it is', async () => {
    const { store, sql } = open();
    await store.append('combat-a', [entry(0, '', 2), entry(1)]);
    sql.exec(`update entries set text = '{"events":[' where seq = 1`);
    expect(sql.prepare(`select seq, number, type, event ->> '$.data.n' as n from events`).all()).toEqual([
      { seq: 0, number: 0, type: 'ShotFired', n: 0 },
      { seq: 0, number: 1, type: 'DamageDealt', n: 1 },
    ]);
    expect(await store.read('combat-a', 1)).toEqual([{ ...entry(1), text: '{"events":[' }]);
    await store.close();
  });

  it('commits the appends of one turn together', async () => {
    const { store, sql } = open();
    const frames = () => (sql.prepare('pragma wal_checkpoint').get() as { log: number }).log;
    sql.exec('pragma wal_checkpoint(truncate)');
    await Promise.all(Array.from({ length: 16 }, (_, n) => store.append(`combat-${n}`, [entry(0)])));
    expect(frames()).toBeLessThan(16);
    await store.close();
  });

  it('refuses the append that a full disk cannot take, keeps its neighbour, and recovers', async () => {
    const sql = openDatabase(':memory:', { durable: false });
    const store = new SqliteStore(sql);
    sql.exec('pragma max_page_count = 8');
    const large = entries(0, 5, 'x'.repeat(5000));
    const results = await Promise.allSettled([store.append('combat-a', large), store.append('combat-b', [entry(0)])]);
    expect(results).toMatchObject([{ reason: expect.any(StoreUnavailable) }, { status: 'fulfilled' }]);
    expect(await store.read('combat-a')).toEqual([]);
    sql.exec('pragma max_page_count = 1000');
    await store.append('combat-a', large);
    expect(await store.read('combat-a')).toEqual(large);
  });

  it("answers reads while it waits for another process's lock, and is unavailable if that is never released", async () => {
    const { store, sql } = open();
    sql.exec('begin immediate');
    const append = expect(store.append('combat-a', [entry(0)])).rejects.toThrow(StoreUnavailable);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(await store.read('combat-a')).toEqual([]);
    await append;
    await expect(store.ping()).rejects.toThrow(StoreUnavailable);
    setTimeout(() => sql.exec('rollback'), 50);
    await store.append('combat-a', [entry(0)]);
    await store.ping();
    await store.close();
  });

  it('is not opened if a later release laid it out, or it is no database', async () => {
    const { folder, store, sql } = open();
    sql.exec('pragma user_version = 2');
    closeDatabase(sql);
    await store.close();
    expect(() => openFolder(folder)).toThrow(/schema 2.*Upgrade/);
    const other = newFolder();
    mkdirSync(other);
    writeFileSync(join(other, 'log.db'), 'a shopping list, saved under the wrong name');
    expect(() => openFolder(other)).toThrow(/log\.db.*not a database/);
  });

  it('rolls back a transaction that throws', () => {
    const sql = openDatabase(':memory:', { durable: false });
    expect(() => transaction(sql, () => sql.exec('create table t (n); insert into nowhere values (1)'))).toThrow(
      'nowhere',
    );
    expect(sql.prepare('select name from sqlite_schema').all()).toEqual([]);
  });
});
