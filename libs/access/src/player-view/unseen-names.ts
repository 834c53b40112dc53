import { deburr } from 'es-toolkit';
import { normalizeId } from '#engine';

const LETTER = /[\p{L}\p{N}]/u;

/** Scripts in which a name runs into the words around it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Words of a name that say nothing about who bears it. */
const FILLERS = new Set(['the', 'and', 'von', 'van', 'der', 'die', 'das', 'les', 'del', 'from', 'with']);

/** English endings of a plural, each with that of its singular. */
const PLURALS = 's: es: en: ies:y ves:f ves:fe men:man i:us ae:a es:s'
  .split(' ')
  .map((pair) => pair.split(':') as [string, string]);

/** The words and numbers of a text, without letter case or accents. */
const wordsOf = (text: string): string[] =>
  deburr(text.normalize('NFKC'))
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** A word, and each singular that it could be the plural of. */
const singularsOf = (word: string): string[] => [
  word,
  ...PLURALS.flatMap(([many, one]) =>
    word.length > many.length + 1 && word.endsWith(many) ? word.slice(0, -many.length) + one : [],
  ),
];

/** What a long word begins with whatever its ending, as "ghoulish" and "Ghoule" do. A short one has no such stem. */
const stemOf = (word: string): string | undefined =>
  word.length < 5 ? undefined : word.length > 5 ? word.replace(/[aeiouyаяоеиыь]$/, '') : word;

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!LETTER.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  }
  return false;
}

/** Finds the ids and names of the hidden in a text. One that someone in view has too gives nothing away. */
export class UnseenNames {
  private readonly exact: readonly string[];
  /** The exact names as words between spaces, so that "goblin-3" is found in "Goblin #3". */
  private readonly phrases: readonly string[];
  /** The words that only hidden names have, in each form. */
  private readonly words: ReadonlySet<string>;
  private readonly stems: readonly string[];
  private readonly unspaced: readonly string[];

  constructor(hidden: ReadonlySet<string>, inView: ReadonlySet<string>) {
    this.exact = [...hidden].filter((name) => !inView.has(name));
    const known = new Set(this.exact.length > 0 ? [...inView].flatMap(wordsOf).flatMap(singularsOf) : []);
    const own = [...new Set(this.exact.flatMap(wordsOf))].filter(
      (word) => !/\p{N}/u.test(word) && !FILLERS.has(word) && !singularsOf(word).some((form) => known.has(form)),
    );
    const forms = own.filter((word) => word.length > 2 || hidden.has(word)).flatMap(singularsOf);
    this.phrases = this.exact.map((name) => ` ${wordsOf(name).join(' ')} `).filter((phrase) => phrase.trim());
    this.words = new Set(forms);
    this.stems = forms.flatMap((word) => stemOf(word) ?? []);
    this.unspaced = own.filter((word) => UNSPACED.test(word));
  }

  /** Whether the text holds one of the ids or names just as it is. */
  areQuotedIn(text: string): boolean {
    const normalized = normalizeId(text);
    return this.exact.some((name) => hasWord(normalized, name));
  }

  /** Whether the text holds one as people write it: in the plural, with an ending, or only one word of it. */
  areNamedIn(text: string): boolean {
    if (this.exact.length === 0) return false;
    const words = wordsOf(text);
    const spaced = ` ${words.join(' ')} `;
    return (
      this.areQuotedIn(text) ||
      words.flatMap(singularsOf).some((form) => this.words.has(form)) ||
      this.stems.some((stem) => spaced.includes(` ${stem}`)) ||
      [...this.phrases, ...this.unspaced].some((part) => spaced.includes(part))
    );
  }
}
