/** Letters that are accented to the eye, but not to Unicode. */
const PLAINER: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** Scripts that put no spaces between words are matched sign by sign. */
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}]`;
const WORD = new RegExp(String.raw`${SIGN}|(?:(?!${SIGN})[\p{L}\p{M}\p{N}])+(?:-\d+)?`, 'gu');
const ASCII_WORD = /[a-z\d]+(?:-\d+)?/g;

function split(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = text.normalize('NFKD').toLowerCase();
  return plain.replace(/[\u0300-\u036f\ufe0fßæœøłđðþıς]/g, (letter) => PLAINER[letter] ?? '').match(WORD) ?? [];
}

/** The words to look for, without case or accents. A numbered name such as goblin-2 is one word. */
export const wordsAsked = (text: string): string[] => split(text).map((word) => word.replace('-', '_'));

/** The words by which a text is found: goblin-2 is also a goblin. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const word of split(text)) {
    if (word.includes('-')) words.push(word.replace('-', '_'), ...word.split('-'));
    else words.push(word);
  }
  return words;
}

/** A word that only one field of a search can ask for. The marks keep it apart from plain words, and from stemming. */
export const tagged = (field: 'name' | 'type' | 'combat' | 'campaign', word: string): string =>
  `_${field}_${word.replace(/[^\w]/gu, (sign) => (sign > '\x7f' ? sign : '_'))}_`;
