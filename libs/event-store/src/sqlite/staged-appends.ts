import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type StoredEntry, VersionConflict } from '../port.js';
import { type Database, type Statement, transaction } from './database.js';
import type { GroupCommit } from './group-commit.js';

/** About a millisecond's writing, which is as long as another append waits for the lock. */
const PART_BYTES = 64 * 1024;
/** A batch that has had no new part for so long was left by a process that has ended. */
const ABANDONED_MS = 60 * 60 * 1000;

const STATEMENTS = {
  open: 'insert into batches (id, touched) values (?, ?)',
  touch: 'update batches set touched = ?2 where id = ?1',
  stage: 'insert into staged (batch, seq, hash, text) values (?, ?, ?, ?)',
  accept: 'update batches set stream = ?2 where id = ?1',
  sizes: 'select seq, octet_length(text) as size from staged where batch = ? order by seq limit 256',
  move: `insert into entries (stream, seq, hash, text)
    select stream, seq, hash, text from staged join batches on id = batch
    where batch = ? and seq <= ? and stream is not null order by seq`,
  unstage: 'delete from staged where batch = ? and seq <= ?',
  close: 'delete from batches where id = ?',
  unfinished: 'select id from batches where stream is not null or touched < ?',
  acceptedFor: 'select id from batches where stream = ?',
};

/**
 * Stores a long append, all or none, in many short transactions. Its entries are first staged, where no reader looks.
 * One commit then accepts the batch, after which its stream takes no other append. Last, the entries are moved into
 * the log. If the process ends before that is done, the next to open the log or to append to the stream finishes it.
 */
export class StagedAppends {
  private readonly sql: Record<keyof typeof STATEMENTS, Statement>;

  constructor(
    private readonly database: Database,
    private readonly commits: GroupCommit,
  ) {
    const prepared = Object.entries(STATEMENTS).map(([name, text]) => [name, database.prepare(text)]);
    this.sql = Object.fromEntries(prepared) as typeof this.sql;
  }

  async append(stream: string, entries: AsyncIterable<StoredEntry>): Promise<void> {
    const batch = randomUUID();
    await this.commits.run(() => this.sql.open.run(batch, Date.now()));
    try {
      const firstSeq = await this.stage(batch, entries);
      const accept = (): unknown => this.commits.isNext(stream, firstSeq) && this.sql.accept.run(batch, stream).changes;
      if (firstSeq >= 0 && !(await this.commits.run(accept)))
        throw new VersionConflict(`Another writer has added to ${stream}.`);
    } finally {
      await this.finish(batch);
    }
  }

  /** Finishes a batch that was accepted for this stream, if there is one. */
  async finishFor(stream: string): Promise<void> {
    for (const { id } of this.sql.acceptedFor.all(stream) as { id: string }[]) await this.finish(id);
  }

  /** Finishes every accepted batch and deletes the abandoned ones, before the log is first read. */
  recover(): void {
    try {
      for (const { id } of this.sql.unfinished.all(Date.now() - ABANDONED_MS) as { id: string }[])
        while (transaction(this.database, () => this.finishPart(id)));
    } catch {
      // On a full disk the log must still open. The batch waits for the next attempt.
    }
  }

  /** Returns the first entry's seq, or -1 if there is none. */
  private async stage(batch: string, entries: AsyncIterable<StoredEntry>): Promise<number> {
    let [firstSeq, count, size] = [-1, 0, 0];
    let part: StoredEntry[] = [];
    const write = (): void => {
      this.sql.touch.run(batch, Date.now());
      for (const { seq, hash, text } of part) this.sql.stage.run(batch, seq, hash, text);
    };
    for await (const entry of entries) {
      if (count === 0) firstSeq = entry.seq;
      if (entry.seq !== firstSeq + count++) throw new TypeError('The entries of an append are numbered in order.');
      part.push(entry);
      size += entry.text.length;
      if (size < PART_BYTES) continue;
      await this.takingTurns(write);
      [part, size] = [[], 0];
    }
    await this.commits.run(write);
    return firstSeq;
  }

  private async finish(batch: string): Promise<void> {
    while (await this.takingTurns(() => this.finishPart(batch)));
  }

  /** Moves the next part of an accepted batch into the log, or deletes that of any other. Says whether there was one. */
  private finishPart(batch: string): boolean {
    let [lastSeq, size] = [-1, 0];
    for (const row of this.sql.sizes.all(batch) as { seq: number; size: number }[]) {
      [lastSeq, size] = [row.seq, size + row.size];
      if (size >= PART_BYTES) break;
    }
    this.sql.move.run(batch, lastSeq);
    this.sql.unstage.run(batch, lastSeq);
    if (lastSeq < 0) this.sql.close.run(batch);
    return lastSeq >= 0;
  }

  /** SQLite's lock has no queue, so other connections get it only if it is left free for a while. */
  private async takingTurns<T>(write: () => T): Promise<T> {
    const result = await this.commits.run(write);
    await sleep(2);
    return result;
  }
}
