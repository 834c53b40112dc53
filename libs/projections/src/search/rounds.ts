import type { Tables } from '../tables.js';
import type { Mention } from './mentions.js';

/** A round with more different words goes on in another row, so that no entry costs more than so many. */
const WORDS_A_ROW = 2000;
const IDS_A_MILLISECOND = 1024;

/** A row's id rises with the time of its round, so the index gives the newest first and a span of dates is one of ids. */
export const idAt = (time: number): number => Math.min(Math.max(time || 0, 0), Date.UTC(2240, 0)) * IDS_A_MILLISECOND;

export interface Indexing {
  readonly combat: number;
  readonly everyRound: readonly string[];
  /** The rounds from this one on are forgotten first. */
  readonly retoldFrom: number;
  readonly mentions: readonly Mention[];
}

interface Page {
  readonly id: number;
  readonly words: Set<string>;
  /** How many of them are in the index. */
  readonly indexed: number;
}

function lastPage(tables: Tables, combat: number, round: number): Page | undefined {
  const row = tables.get<{ id: number; words: string }>(
    'select id, words from rounds where combat = ? and round = ? order by id desc limit 1',
    combat,
    round,
  );
  const words = new Set(row?.words.split(' '));
  return row && { id: row.id, words, indexed: words.size };
}

function newPage(tables: Tables, { combat, everyRound }: Indexing, { round, at }: Mention, after = 0): Page {
  let id = Math.max(idAt(Date.parse(at)) + (round % IDS_A_MILLISECOND), after + 1);
  const claim = "insert or ignore into rounds values (?, ?, ?, ?, '') returning id";
  while (!tables.get(claim, id, combat, round, at)) id++;
  return { id, words: new Set(everyRound), indexed: 0 };
}

function grownPages(tables: Tables, indexing: Indexing): Page[] {
  const open = new Map<number, Page>();
  const pages = new Set<Page>();
  for (const mention of indexing.mentions) {
    let page = open.get(mention.round) ?? lastPage(tables, indexing.combat, mention.round);
    if (!page || page.words.size >= WORDS_A_ROW + indexing.everyRound.length)
      page = newPage(tables, indexing, mention, page?.id);
    open.set(mention.round, page);
    pages.add(page);
    for (const word of mention.words) page.words.add(word);
  }
  return [...pages].filter(({ words, indexed }) => words.size > indexed);
}

/** Brings the search index up to date. It holds each round's set of words, and none of its text. */
export function indexRounds(tables: Tables, combats: readonly Indexing[]): void {
  for (const { combat, retoldFrom } of combats.filter((one) => one.retoldFrom < Infinity)) {
    const retold = 'from rounds where combat = ? and round >= ?';
    tables.run(`delete from round_words where rowid in (select id ${retold})`, combat, retoldFrom);
    tables.run(`delete ${retold}`, combat, retoldFrom);
  }
  // FTS5 starts a new segment whenever the ids of one transaction fall.
  const pages = combats.flatMap((indexing) => grownPages(tables, indexing)).sort((a, b) => a.id - b.id);
  for (const { id, words, indexed } of pages) {
    const text = [...words].join(' ');
    tables.run('update rounds set words = ? where id = ?', text, id);
    if (indexed > 0) tables.run('delete from round_words where rowid = cast(? as integer)', id);
    tables.run('insert into round_words (rowid, words) values (cast(? as integer), ?)', id, text);
  }
}
