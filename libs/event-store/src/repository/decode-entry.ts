import { sha256 } from '../encode-entry.js';
import type { StoredEntry } from '../port.js';
import type { Aggregate, EntryEnvelope } from './aggregate.js';
import type { StreamDefinition } from './stream-definition.js';

export type ParsedEntry =
  | { readonly fault?: undefined; readonly fields: object }
  | { readonly fault: 'wrongHash' | 'notAnObject' }
  | { readonly fault: 'newerFormat'; readonly format: number };

/** The first step of decoding, for a caller that reports faults itself: checks the hash, the JSON and the format. */
export function parseEntry({ text, hash }: Omit<StoredEntry, 'seq'>, newestFormat: number): ParsedEntry {
  if (sha256(text) !== hash) return { fault: 'wrongHash' };
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    return { fault: 'notAnObject' };
  }
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) return { fault: 'notAnObject' };
  const { format } = fields as { format?: unknown };
  return typeof format === 'number' && format > newestFormat ? { fault: 'newerFormat', format } : { fields };
}

/**
 * Checks a stored entry and upcasts it, or throws one of the definition's errors.
 * `prev` is the hash of the entry before. Leave it out to decode an entry alone, without checking the chain.
 */
export function decodeStoredEntry<E extends EntryEnvelope>(
  { format, chained, upcast, errors }: StreamDefinition<E>,
  id: string,
  stored: StoredEntry,
  prev?: string | null,
): E {
  const parsed = parseEntry(stored, format);
  if (parsed.fault === 'newerFormat') throw errors.newerFormat(id, stored.seq);
  if (parsed.fault) throw errors.damaged(id, stored.seq);
  const entry = parsed.fields as E;
  const breaksChain = chained && prev !== undefined && entry.prev !== prev;
  if (breaksChain || entry.seq !== stored.seq) throw errors.damaged(id, stored.seq);
  return upcast ? upcast(entry) : entry;
}

/** Decodes an aggregate's next entry and folds it in. It needs no store, so an import can check a file with it. */
export function applyStoredEntry<E extends EntryEnvelope>(
  definition: StreamDefinition<E>,
  aggregate: Aggregate<E>,
  stored: StoredEntry,
): void {
  const entry = decodeStoredEntry(definition, aggregate.id, stored, aggregate.head);
  if (stored.seq !== aggregate.seq + 1) throw definition.errors.damaged(aggregate.id, stored.seq);
  try {
    aggregate.apply(entry);
  } catch {
    throw definition.errors.damaged(aggregate.id, stored.seq);
  }
  aggregate.advance(stored);
}
