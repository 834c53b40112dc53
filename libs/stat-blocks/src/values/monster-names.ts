import { maxBy } from 'es-toolkit';
import { type ClassAndLevel, readClassAndLevel } from './class-and-level.js';
import { bare } from '../text/bare.js';

const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(ss|us|is|ops|os|\bgas|shamen|'s)$/i, '$1'],
  [/(zomb|pix|nix|brown|faer|kelp|valkyr|gen|selk)ies$/i, '$1ie'],
  [/ies$/i, 'y'],
  [/(kni)ves$/i, '$1fe'],
  [/^(f)eet$/i, '$1oot'],
  [/^(t)eeth$/i, '$1ooth'],
  [/(l|ar|ie|oo)ves$/i, '$1f'],
  [/(ch|sh|ss|[^a]x|hero)es$/i, '$1'],
  [/(?<!speci|\bo)men$/i, 'man'],
  [/(?<=\p{L}{2})s$/iu, ''],
];

/** One of several: "Wolves" gives "Wolf". */
export function singular(name: string): string {
  const [ending, replacement] = ENDINGS.find(([ending]) => ending.test(name)) ?? [];
  return ending && replacement !== undefined ? name.replace(ending, replacement) : name;
}

export const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
const LEADING = new RegExp(`^(\\d+|${NUMBER_WORDS.join('|')})(?: ?x)? (?=\\p{L})(?!eyed?\\b|headed\\b)`, 'iu');
const TRAILING = / ?\((?:x ?)?(\d+)\)| x ?(\d+)$/i;
const ROLLED = /^\d*d\d+\S* |^\d+-\d+ | ?\((?:\d*d\d+[^()]*|\d+-\d+)\)/i;

export interface Title {
  readonly name: string;
  readonly count?: number;
  readonly classAndLevel?: ClassAndLevel;
  readonly rest?: string;
}

/** "12 Sprites", "Kobold (3)", "Orc x4", "Captain (Ftr5)". A title that has a cell to itself is all name. */
export function readTitle(typed: string, isCell: boolean): Title {
  const text = bare(bare(typed).replace(/ ?[-([]$/, ''));
  const [, name, last = ''] = /^(.+?) ?\(([^()]+)\)$/.exec(text) ?? /^(.+), ([^,]+)$/.exec(text) ?? [];
  const parts = last.split(/ ?\/ ?/);
  const classes = parts.flatMap((part) => readClassAndLevel(part) ?? []).filter(({ rest }) => rest === '');
  // Of several classes, as in "Ftr2/MU3", the highest counts and the others are reported.
  const highest = maxBy(classes, ({ level }) => level);
  if (!name || !highest || classes.length < parts.length) return countedName(text, isCell);
  const title = countedName(name, isCell);
  const others = parts.filter((_, at) => classes[at] !== highest);
  return { ...title, classAndLevel: highest, rest: [title.rest, ...others].join(' ') };
}

/** Of a sentence that leads up to a block, the last words are the name. */
function countedName(typed: string, isCell: boolean): Title {
  const whole = bare(
    bare(typed)
      .replace(/ ?[-([]$/, '')
      .replace(/^(?:name|monster): |^\d{1,3}[a-z]?[.)] /i, ''),
  );
  const clause = isCell
    ? whole
    : bare(whole.replace(/^.*(?:[.!?](?<!\b\p{Lu}\p{L}{0,2}\.)|:) |^(?:(?:and|with) )?(?:an? |the )?/u, ''));
  const text = /^(?:[^\d ]+ ){3,}(\d+ (?!HD)\p{L}\D*)$/u.exec(clause)?.[1] ?? clause;
  const rolled = ROLLED.exec(text);
  const counted = rolled ?? LEADING.exec(text) ?? TRAILING.exec(text);
  const name = bare(counted ? text.replace(counted[0], '') : text);
  const rest = bare(`${whole.slice(0, whole.lastIndexOf(text))} ${rolled?.[0] ?? ''}`);
  const number = rolled ? undefined : (counted?.[1] ?? counted?.[2]);
  if (number === undefined) return { name, rest };
  return { name, rest, count: NUMBER_WORDS.indexOf(number.toLowerCase()) + 1 || Number(number) };
}

/** Gives each name an id that no other has, and that no member of a group (`orc-2`) can have. */
export function idMaker(): (name: string) => string {
  const taken = new Set<string>();
  const tried = new Map<string, number>();
  return (name) => {
    const words = name
      .toLowerCase()
      .replace(/'/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['monster'];
    const base = [...words.join('-').replace(/-(?=\d)/g, '')].slice(0, 28).join('').replace(/-$/, '');
    let number = tried.get(base) ?? 1;
    let id = base;
    while (taken.has(id)) id = `${base}${++number}`;
    tried.set(base, number);
    taken.add(id);
    return id;
  };
}
