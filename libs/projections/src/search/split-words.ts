/** Plain spellings of the letters that Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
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

/** Scripts that put no spaces between words are matched character by character. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}]`;
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+(?:-\d+)?`, 'gu');
const ASCII_WORD = /[a-z\d]+(?:-\d+)?/g;

function split(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = text.normalize('NFKD').toLowerCase();
  return plain.replace(/[\u0300-\u036f\ufe0fßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter] ?? '').match(WORD) ?? [];
}

/** The words to look for, without case or accents. A numbered name such as goblin-2 is one word. */
export const queryWords = (text: string): string[] => split(text).map((word) => word.replace('-', '_'));

/** The words by which a text is found: goblin-2 is also a goblin. */
export function indexWords(text: string): string[] {
  const words: string[] = [];
  for (const word of split(text)) {
    if (word.includes('-')) words.push(word.replace('-', '_'), ...word.split('-'));
    else words.push(word);
  }
  return words;
}

/** A word that only one field of a search matches. The underscores keep it from plain words and from stemming. */
export const fieldWord = (field: 'name' | 'type' | 'combat' | 'campaign', word: string): string =>
  `_${field}_${word.replace(/[^\w]/gu, (character) => (character > '\x7f' ? character : '_'))}_`;
