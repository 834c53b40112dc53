import { type StoredEntry, StoreUnavailable, VersionConflict } from '../port.js';
import { type Database, isBusy, LOCK_WAIT_MS, type Statement, transaction } from './database.js';

interface Append {
  readonly stream: string;
  readonly entries: readonly StoredEntry[];
  readonly deadline: number;
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

const LOCK_RETRY_MS = 10;

/** Writes the appends of one turn of the event loop in one durable commit. Each still succeeds or fails alone. */
export class GroupCommit {
  /** Whether the last attempt to write failed. */
  failing = false;
  private waiting: Append[] = [];
  private readonly lastSeq: Statement;
  private readonly insert: Statement;

  constructor(
    private readonly database: Database,
    private readonly onCommit: () => void,
  ) {
    this.lastSeq = database.prepare('select max(seq) as seq from entries where stream = ?');
    this.insert = database.prepare('insert into entries (stream, seq, hash, text) values (?, ?, ?, ?)');
  }

  append(stream: string, entries: readonly StoredEntry[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.length === 0) setImmediate(() => this.flush());
      this.waiting.push({ stream, entries, deadline: Date.now() + LOCK_WAIT_MS, resolve, reject });
    });
  }

  flush(): void {
    const group = this.waiting;
    this.waiting = [];
    if (group.length > 0) this.commit(group);
  }

  private commit(group: readonly Append[]): void {
    let stored: boolean[];
    try {
      stored = transaction(this.database, () => group.map((append) => this.write(append)));
    } catch (error) {
      if (isBusy(error)) group.forEach((append) => this.waitForLock(append));
      else if (group.length > 1) group.forEach((append) => this.commit([append]));
      else this.fail(group[0]!, (error as Error).message);
      return;
    }
    group.forEach(({ stream, resolve, reject }, index) => {
      if (stored[index]) resolve();
      else reject(new VersionConflict(`Another writer has added to ${stream}.`));
    });
    if (!stored.includes(true)) return;
    this.failing = false;
    this.onCommit();
  }

  private write({ stream, entries }: Append): boolean {
    const { seq: last } = this.lastSeq.get(stream) as { seq: number | null };
    if (entries[0]!.seq !== (last ?? -1) + 1) return false;
    for (const { seq, hash, text } of entries) this.insert.run(stream, seq, hash, text);
    return true;
  }

  /** Waits on a timer rather than inside the driver, so that reads are answered meanwhile. */
  private waitForLock(append: Append): void {
    if (Date.now() > append.deadline) return this.fail(append, 'another process holds its lock');
    if (this.waiting.length === 0) setTimeout(() => this.flush(), LOCK_RETRY_MS);
    this.waiting.push(append);
  }

  private fail(append: Append, cause: string): void {
    this.failing = true;
    append.reject(new StoreUnavailable(`The log cannot be written: ${cause}.`));
  }
}
