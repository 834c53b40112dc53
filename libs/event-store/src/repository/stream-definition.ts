import type { StoredEntry } from '../port.js';

/** The fields that an entry has in every kind of stream. */
export interface EntryEnvelope {
  readonly format: number;
  readonly seq: number;
  /** In a chained stream: the hash of the entry before, or null in the first. */
  readonly prev?: string | null;
  readonly events: readonly { readonly type: string }[];
}

/** The state folded from one stream, as far as that has been read. A subclass holds the state and gives `apply`. */
export abstract class Aggregate<E extends EntryEnvelope> {
  /** The `seq` of the last entry, or -1 before the first. */
  seq = -1;
  /** The hash of the last entry. */
  head: string | null = null;
  /** The length of the stored text, by which the cache weighs the aggregate. */
  size = 0;

  constructor(readonly id: string) {}

  get exists(): boolean {
    return this.seq >= 0;
  }

  /** Folds in the next entry. If this throws, the entry counts as damaged and the cache drops the aggregate. */
  abstract apply(entry: E): void;

  /** Moves past an entry that has been applied. */
  advance({ seq, text, hash }: StoredEntry): void {
    this.seq = seq;
    this.head = hash;
    this.size += text.length;
  }
}

/** The errors that a kind of stream gives its callers, worded for its users. */
export interface StreamErrors {
  /** The entry does not match its hash, is out of sequence, or cannot be applied. */
  readonly damaged: (id: string, seq: number) => Error;
  /** The entry was written in a format that this release does not know. */
  readonly newerFormat: (id: string, seq: number) => Error;
  /** `retryOnConflict` gave up, because other instances kept appending first. */
  readonly tooManyConflicts: (id: string) => Error;
}

/** Describes one kind of stream, such as combats or links, to `StreamRepository` and to the decoder. */
export interface StreamDefinition<E extends EntryEnvelope, A extends Aggregate<E> = Aggregate<E>> {
  readonly streamName: (id: string) => string;
  /** An id that fails this test names no stream, and the store is not asked for it. By default all ids pass. */
  readonly isValidId?: (id: string) => boolean;
  /** An aggregate with no entry yet. */
  readonly create: (id: string) => A;
  /** The newest format that this release reads. */
  readonly format: number;
  /** Whether each entry's `prev` must be the hash of the entry before. An entry's own hash is always checked. */
  readonly chained: boolean;
  /** Turns an entry of any older format into today's, on reading. What is stored is never rewritten. */
  readonly upcast?: (entry: E) => E;
  readonly errors: StreamErrors;
}
