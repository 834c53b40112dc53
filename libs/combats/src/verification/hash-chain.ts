import { type Entry, LIMITS } from '#engine';
import { isCanonical, parseEntry } from '#event-store';
import { isRecord } from '#input';
import { FORMAT, upcastEntry } from '../log/combat-stream.js';
import { isCount, isLogId, listOf, maybe, misfit, shaped, type Test } from './conforming.js';
import { type Finding, finding } from './flaw.js';
import type { UnverifiedEntry } from './ndjson.js';

const isText: Test = (value) => typeof value === 'string' && value.length <= LIMITS.text;
const isHash: Test = (value) => typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);

/** The fields of an entry. What lies inside its command, step and events is checked by deciding it again. */
const ENVELOPE: Record<string, Test> = {
  format: (value) => value === FORMAT,
  rules: (value) => isCount(value) && value !== 0,
  combat: isLogId,
  seq: isCount,
  at: (value) =>
    typeof value === 'string' &&
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/.test(value) &&
    !Number.isNaN(Date.parse(value)),
  by: shaped({ role: (value) => value === 'referee' || value === 'player', name: maybe(isText), link: maybe(isText) }),
  prev: (value) => value === null || isHash(value),
  salt: maybe(isText),
  command: isRecord,
  step: maybe(isRecord),
  events: listOf((event) => isRecord(event) && typeof event.type === 'string' && /^[A-Z]/.test(event.type), 1),
  draws: maybe(listOf(shaped({ name: isText, sides: isCount, face: isCount, source: isText, seq: maybe(isCount) }), 1)),
  counter: maybe(isCount),
  commit: maybe(isHash),
  reveal: maybe(shaped({ secret: isHash, next: isHash })),
  request: maybe(shaped({ key: isText, digest: isHash, first: isCount })),
  forkOf: maybe(shaped({ combat: isLogId, seq: isCount, head: isHash })),
};

/** Reads a claim as the entry that follows `previous`, or says why it is not. */
export function linked(
  { text, hash }: UnverifiedEntry,
  seq: number,
  previous?: { hash: string; combat: string },
): Entry | Finding {
  if (hash === undefined)
    return finding(
      'unreadable',
      'It is not an exported entry: each line is one JSON object that ends with its "hash". It may be cut off or reformatted.',
    );
  const parsed = parseEntry({ text, hash }, FORMAT);
  if (parsed.fault === 'wrongHash')
    return finding(
      'hash',
      'Its text does not match its hash: it was edited, damaged or reformatted. Use the file as it was exported.',
    );
  if (parsed.fault === 'newerFormat')
    return finding('newer', `It is in format ${parsed.format}, from a newer Roundkeeper. Upgrade to read it.`);
  if (parsed.fault) return finding('unreadable', 'It is not a JSON object.');
  const value = parsed.fields as Record<string, unknown>;
  if ('campaign' in value && 'combats' in value)
    return finding(
      'unreadable',
      "It begins a whole campaign's export, which the import of campaigns checks and takes.",
    );
  const field = misfit(value, ENVELOPE);
  if (field !== undefined)
    return finding('unreadable', `Its field "${field.slice(0, 40)}" is not as the log format has it.`);

  const entry = value as unknown as Entry;
  if (entry.seq !== seq) {
    const how = entry.seq < seq ? 'a line is repeated or out of order' : 'a line is missing or out of order';
    return finding('chain', `Entry ${entry.seq} stands where entry ${seq} should: ${how}.`);
  }
  if (previous && entry.combat !== previous.combat)
    return finding('chain', `It belongs to another combat, ${entry.combat}.`);
  if (entry.prev !== (previous?.hash ?? null))
    return finding('chain', 'It does not name the hash of the entry before it: one of the two was replaced.');
  if ((entry.forkOf && seq > 0) || (entry.request?.first ?? 0) > seq)
    return finding('unreadable', 'It has a field that cannot stand in this entry.');
  if (!isCanonical(text, entry)) return finding('unreadable', 'It is not written as RFC 8785 JSON, as every entry is.');
  return upcastEntry(entry);
}
