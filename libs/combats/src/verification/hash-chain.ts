import { COMBAT_FORMAT, type Entry, LIMITS, upcastEntry } from '#engine';
import { isCanonical, parseEntry } from '#event-store';
import { pacer } from '../pacer.js';
import { firstInvalidField } from './entry-schema.js';
import { finding, type Finding, type Flaw, flawAt } from './flaw.js';

/** One line of a file or one row of a store, not yet checked. */
export interface UnverifiedEntry {
  /** The line's number in the file, from 1. */
  readonly line?: number;
  readonly text: string;
  /** Absent if the line does not end as an exported entry does. */
  readonly hash?: string;
}

/** Reads a log from its start, each time that it is called. */
export type EntrySource = () => AsyncIterable<UnverifiedEntry>;

/** An entry that matches its hash and follows the entry before it. Its `entry` is upcast. */
export interface ChainedEntry extends UnverifiedEntry {
  readonly hash: string;
  readonly entry: Entry;
  readonly storedFormat: number;
}

const NOT_EXPORTED =
  'It is not an exported entry: each line is one JSON object that ends with its "hash". It may be cut off or reformatted.';
const WRONG_HASH =
  'Its text does not match its hash: it was edited, damaged or reformatted. Use the file as it was exported.';
const CAMPAIGN_EXPORT = "It begins a whole campaign's export, which the import of campaigns checks and takes.";

/** Decodes the entry that should follow `previous`, or says why it does not. */
export function decodeNext({ line, text, hash }: UnverifiedEntry, previous?: ChainedEntry): ChainedEntry | Finding {
  const seq = previous ? previous.entry.seq + 1 : 0;
  if (seq > LIMITS.entries) return finding('chain', `A combat has at most ${LIMITS.entries} entries.`);
  if (hash === undefined) return finding('unreadable', NOT_EXPORTED);
  const parsed = parseEntry({ text, hash }, COMBAT_FORMAT);
  if (parsed.fault === 'wrongHash') return finding('hash', WRONG_HASH);
  if (parsed.fault === 'newerFormat')
    return finding('newer', `It is in format ${parsed.format}, from a newer Roundkeeper. Upgrade to read it.`);
  if (parsed.fault) return finding('unreadable', 'It is not a JSON object.');
  if ('campaign' in parsed.fields && 'combats' in parsed.fields) return finding('unreadable', CAMPAIGN_EXPORT);
  const field = firstInvalidField(parsed.fields);
  if (field !== undefined)
    return finding('unreadable', `Its field "${field.slice(0, 40)}" is not as the log format has it.`);

  const entry = parsed.fields as Entry;
  if (entry.seq !== seq) {
    const how = entry.seq < seq ? 'a line is repeated or out of order' : 'a line is missing or out of order';
    return finding('chain', `Entry ${entry.seq} stands where entry ${seq} should: ${how}.`);
  }
  if (previous && entry.combat !== previous.entry.combat)
    return finding('chain', `It belongs to another combat, ${entry.combat}.`);
  if (entry.prev !== (previous?.hash ?? null))
    return finding('chain', 'It does not name the hash of the entry before it: one of the two was replaced.');
  if ((entry.forkOf && seq > 0) || (entry.request?.first ?? 0) > seq)
    return finding('unreadable', 'It has a field that cannot stand in this entry.');
  if (previous && entry.format < previous.storedFormat)
    return finding('chain', 'It is of an older format than the entry before it, which no release writes.');
  if (!isCanonical(text, entry)) return finding('unreadable', 'It is not written as RFC 8785 JSON, as every entry is.');
  return { line, text, hash, entry: upcastEntry(entry), storedFormat: entry.format };
}

/** Says how a sound chain of `count` entries differs from one that ends in the hash `head`, if it does. */
export async function checkHead(source: EntrySource, count: number, head: string): Promise<Flaw | undefined> {
  let [seq, found] = [0, false];
  const pace = pacer();
  for await (const { hash, line } of source()) {
    if (found)
      return flawAt(seq, line, finding('head', `The log goes on past the given head, which is entry ${seq - 1}.`));
    found = hash === head;
    if (++seq === count) break;
    await pace();
  }
  if (found) return undefined;
  const detail = `The log ends with entry ${count - 1}, and no entry has the given head: its end was cut off, or it was rewritten.`;
  return flawAt(count, undefined, finding('head', detail));
}
