import { type StoredEntry, StoreUnavailable } from '../port.js';
import { type Database, isBusy, LOCK_WAIT_MS, type Statement, transaction } from './database.js';

interface Write {
  readonly write: () => unknown;
  readonly deadline: number;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Error) => void;
}

const LOCK_RETRY_MS = 10;

/** Makes the writes of one turn of the event loop in one durable commit. Each still succeeds or fails alone. */
export class GroupCommit {
  /** Whether the last attempt to write failed. */
  failing = false;
  private waiting: Write[] = [];
  private readonly nextSeq: Statement;
  private readonly insert: Statement;

  constructor(
    private readonly database: Database,
    private readonly onCommit: () => void,
  ) {
    this.nextSeq = database.prepare(
      `select coalesce((select max(seq) from entries where stream = ?1), -1) + 1 as seq
       where not exists (select 1 from batches where stream = ?1)`,
    );
    this.insert = database.prepare('insert into entries (stream, seq, hash, text) values (?, ?, ?, ?)');
  }

  /** Resolves to false, having stored nothing, if another writer has taken the first entry's seq. */
  append(stream: string, entries: readonly StoredEntry[]): Promise<boolean> {
    return this.run(() => {
      if (!this.isNext(stream, entries[0]!.seq)) return false;
      for (const { seq, hash, text } of entries) this.insert.run(stream, seq, hash, text);
      return true;
    });
  }

  /** Runs `write` in the next commit, and again if that is rolled back. It returns false if it wrote nothing. */
  run<T>(write: () => T): Promise<T> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.waiting.length === 0) setImmediate(() => this.flush());
      this.waiting.push({ write, deadline: Date.now() + LOCK_WAIT_MS, resolve, reject });
    }) as Promise<T>;
  }

  /** Whether the stream may go on with this seq. While a staged batch is moved into a stream, nothing else may. */
  isNext(stream: string, seq: number): boolean {
    return (this.nextSeq.get(stream) as { seq: number } | undefined)?.seq === seq;
  }

  flush(): void {
    const group = this.waiting;
    this.waiting = [];
    if (group.length > 0) this.commit(group);
  }

  private commit(group: readonly Write[]): void {
    let results: unknown[];
    try {
      results = transaction(this.database, () => group.map(({ write }) => write()));
    } catch (error) {
      if (isBusy(error)) group.forEach((one) => this.waitForLock(one));
      else if (group.length > 1) group.forEach((one) => this.commit([one]));
      else this.fail(group[0]!, (error as Error).message);
      return;
    }
    group.forEach(({ resolve }, index) => resolve(results[index]));
    if (results.every((result) => result === false)) return;
    this.failing = false;
    this.onCommit();
  }

  /** Waits on a timer rather than inside the driver, so that reads are answered meanwhile. */
  private waitForLock(write: Write): void {
    if (Date.now() > write.deadline) return this.fail(write, 'another process holds its lock');
    if (this.waiting.length === 0) setTimeout(() => this.flush(), LOCK_RETRY_MS);
    this.waiting.push(write);
  }

  private fail(write: Write, cause: string): void {
    this.failing = true;
    write.reject(new StoreUnavailable(`The log cannot be written: ${cause}.`));
  }
}
