import type { JSONEventData, RecordedEvent } from '@eventstore/db-client';
import { canonical, sha256 } from '../encode-entry.js';
import type { StoredEntry } from '../port.js';

/** Marks the events of an append that took several writes. They count only if the event at `lastRevision` is theirs. */
export interface SplitAppend {
  readonly id: string;
  readonly firstSeq: number;
  readonly lastRevision: number;
}

/** An event's metadata: its place in its entry, and on the first event all of the entry but `events`. */
export interface EventMetadata {
  readonly seq: number;
  readonly hash: string;
  readonly index: number;
  readonly count: number;
  readonly entry?: object;
  readonly split?: SplitAppend;
}

type Stored = Pick<RecordedEvent, 'type' | 'data' | 'metadata'>;

/**
 * One event for each of the entry's. The ids come from its hash and from `appendId`: a repeat of this append has the same
 * ones, but another writer's equal entry does not, or the server would acknowledge both and store one.
 */
export function toEvents({ seq, text, hash }: StoredEntry, appendId: string): JSONEventData[] {
  const { events, ...entry } = JSON.parse(text) as { events: { type: string }[] };
  const stored = events.map(({ type, ...data }, index) => ({
    id: sha256(`${hash} ${index} ${appendId}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5'),
    contentType: 'application/json' as const,
    type,
    data,
    metadata: { seq, hash, index, count: events.length, ...(index === 0 && { entry }) },
  }));
  if (stored.length === 0 || toText(stored) !== text) throw new TypeError(`Entry ${seq} is not encoded as RFC 8785.`);
  return stored;
}

/** Undefined for an event that something else wrote. */
export function metadataOf(event: Stored): EventMetadata | undefined {
  const metadata = event.metadata as EventMetadata | null | undefined;
  return Number.isInteger(metadata?.seq) && typeof metadata?.hash === 'string' ? metadata : undefined;
}

/** Puts entries together again from their events, so that an edit to any of those shows in the text. */
export class EntryAssembler {
  private events: RecordedEvent[] = [];

  /** Gives an entry when `event` is its last. */
  add(event: RecordedEvent, { seq, hash, index, count }: EventMetadata): StoredEntry | undefined {
    if (index === 0) this.events = [];
    this.events.push(event);
    return index === count - 1 ? { seq, text: toText(this.events.splice(0)), hash } : undefined;
  }
}

function toText(stored: readonly Stored[]): string {
  const events = stored.map(({ type, data }) => ({ ...(data as object), type }));
  const entry = { ...metadataOf(stored[0]!)?.entry, events };
  try {
    return canonical(entry);
  } catch {
    // Only a damaged entry has no canonical form. It is handed back all the same, for `verify` to report.
    return JSON.stringify(entry);
  }
}
