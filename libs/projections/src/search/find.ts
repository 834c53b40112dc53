import type { Timeline } from '#engine';
import type { Tables } from '../tables.js';
import { type Mention, mentionsSince } from './mentions.js';
import { idAt } from './rounds.js';
import { tagged, wordsAsked } from './words.js';

/** A round must fit all that are given. */
export interface Clues {
  readonly q?: string;
  readonly name?: string;
  readonly type?: string;
  readonly campaign?: string;
  readonly combat?: string;
  /** In milliseconds; a round at `until` is too late. */
  readonly since?: number;
  readonly until?: number;
}

export interface FoundRound {
  /** Its place in the order of results. */
  readonly id: number;
  readonly combat: string;
  readonly name: string;
  readonly round: number;
  readonly at: string;
}

const soughtWords = ({ q = '', name = '', type }: Clues): string[] => [
  ...wordsAsked(q),
  ...wordsAsked(name).map((word) => tagged('name', word)),
  ...(type === undefined ? [] : [tagged('type', type.toLowerCase())]),
];

/** Newest first, from below the id `before`. Forks and archived combats are searched only when named. */
export function findRounds(tables: Tables, clues: Clues, limit: number, before = Infinity): FoundRound[] {
  const { q, name, combat, campaign, since = 0, until = Infinity } = clues;
  if ([q, name].some((text) => text !== undefined && wordsAsked(text).length === 0)) return [];
  const words = soughtWords(clues);
  if (combat !== undefined) words.push(tagged('combat', combat));
  if (campaign !== undefined) words.push(tagged('campaign', campaign));
  const [source, id, match] =
    words.length > 0
      ? ['round_words cross join rounds on rounds.id = round_words.rowid', 'round_words.rowid', 'round_words match ?']
      : ['rounds', 'rounds.id', "? = ''"];
  return tables.all<FoundRound>(
    `select rounds.id, combats.id as combat, summary ->> 'name' as name, round, at
     from ${source} cross join combats on number = rounds.combat
     where ${match} and ${id} >= cast(? as integer) and ${id} < cast(? as integer) and (counts or combats.id = ?)
     order by ${id} desc limit ?`,
    // A word holds no quotation mark, so in them it is never syntax.
    words.map((word) => `"${word}"`).join(' '),
    idAt(since),
    Math.min(before, idAt(until)),
    combat ?? null,
    limit,
  );
}

/** Close enough to pass for forms of one word, as the index takes "shoot" and "shoots". */
const alike = (a: string, b: string): boolean =>
  a.length > 3 && b.length > 3 && a[0] !== '_' && a.startsWith(b.slice(0, Math.max(4, b.length - 3)));

/** The sentence of a round that fits the clues best. */
export function telltale(timeline: Timeline, round: number, clues: Clues): Mention | undefined {
  const sought = soughtWords(clues);
  const fit = (words: readonly string[], one: string): number =>
    words.includes(one) ? 1 : words.some((word) => alike(word, one)) ? 0.9 : 0;
  let best: { mention: Mention; score: number } | undefined;
  for (const mention of mentionsSince(timeline, round, round)) {
    const score = sought.reduce((sum, one) => sum + fit(mention.words, one), 0);
    if (score > (best?.score ?? -1)) best = { mention, score };
  }
  return best?.mention;
}
