import { LRUCache } from 'lru-cache';
import {
  type DecidedEntry,
  type GameEvent,
  isBookkeeping,
  CORRECTION_REQUESTS,
  type StepKey,
  describeEvent,
  type Timeline,
} from '#engine';
import { Standing } from '../combats/standing.js';
import { tagged, wordsOf } from './words.js';

/** One sentence of a round, and the words that find it. */
export interface Mention {
  readonly round: number;
  readonly seq: number;
  readonly at: string;
  readonly text: string;
  readonly words: readonly string[];
}

const PARTS = ['actor', 'actors', 'caster', 'who', 'by', 'target', 'targets', 'members'];

/** The same few names come up in every entry. */
const ofNames = new LRUCache<string, readonly string[]>({
  maxSize: 100_000,
  sizeCalculation: (_, name) => name.length + 1,
  memoMethod: (name) => wordsOf(name).flatMap((word) => [word, tagged('name', word)]),
});

const nameWords = (name: string): readonly string[] => ofNames.memo(name);

function namesIn({ data }: GameEvent, { members }: Standing): string[] {
  const words: string[] = [];
  const add = (id: unknown): void => {
    const member = members.get(id as string);
    if (member) for (const name of new Set([member.id, member.name, member.kin])) words.push(...nameWords(name));
  };
  for (const part of PARTS) {
    const named = data[part];
    if (Array.isArray(named)) named.forEach(add);
    else if (named !== undefined) add(named);
  }
  return words;
}

/** What finds every round of a combat. */
export function openingWords(combat: { id: string; name: string; campaign: string | null }): string[] {
  const { id, name, campaign } = combat;
  return [tagged('combat', id), ...(campaign === null ? [] : [tagged('campaign', campaign)]), ...nameWords(name)];
}

export function mentionsOf({ seq, command, events }: DecidedEntry, at: string, standing: Standing): Mention[] {
  const { note } = command as { note?: string };
  const mentions = events
    .filter((event) => !isBookkeeping(event))
    .map((event): Mention => {
      const text = describeEvent(event);
      const type = event.type.toLowerCase();
      const words = [...wordsOf(text), ...namesIn(event, standing), type, tagged('type', type)];
      return { round: event.round, seq, at, text, words };
    });
  if (note && !mentions.some(({ text }) => text.endsWith(`: ${note}`)))
    mentions.push({ round: events[0]?.round ?? 1, seq, at, text: `Note: ${note}`, words: wordsOf(note) });
  return mentions;
}

/** A correction is remembered with the round of the entry that it corrects, not the one in which it was made. */
export function roundCorrected({ entries }: Timeline, { events: [ruling] }: DecidedEntry): number {
  const { seq, step } = ruling?.data as { seq?: number; step?: StepKey };
  return (step ?? entries[seq ?? 0]?.step ?? ruling)?.round ?? 1;
}

/** All that stands of the rounds from `first` to `last`: their lines, and what the referee asked to correct in them. */
export function mentionsSince(timeline: Timeline, first: number, last = Infinity): Mention[] {
  const { effectiveEntries, corrections, entries, combat } = timeline;
  const standing = Standing.of(combat);
  const within = ({ round }: { round: number }): boolean => round >= first && round <= last;
  const start = effectiveEntries.findLastIndex(({ events }) => (events.at(-1)?.round ?? first) < first) + 1;
  const played = effectiveEntries
    .slice(start)
    .filter(({ events }) => events.some(within))
    .flatMap((line) => mentionsOf(line, entries[line.seq]?.at ?? '', standing));
  const ruled = corrections.flatMap((correction) => {
    const round = roundCorrected(timeline, correction);
    if (!within({ round })) return [];
    const events = correction.events.filter((event) => CORRECTION_REQUESTS.some((kind) => kind.is(event)));
    return mentionsOf({ ...correction, events }, correction.at, standing).map((mention) => ({ ...mention, round }));
  });
  return [...played.filter(within), ...ruled];
}
