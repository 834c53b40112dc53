/** The adjectives and participles among conditions that no ending gives away. */
const ADJECTIVES = new Set(
  (
    'afraid aflame asleep awake berserk blind bound busy calm caught clumsy cold dead deaf dizzy down drowsy drunk ' +
    'faint fast held hot hurt ill immune insane lame lost mad mute numb prone ready safe sick silent sleepy slow ' +
    'still strong stuck unaware weak wet'
  ).split(' '),
);

const NOUNS = new Set('bleed blessing burden greed lightning ring speed sting warning'.split(' '));

const ADJECTIVE_ENDING = /..(ed|ing|en|ful|less|ous|ible|able|ive|ile|ic)$/;

const PREPOSITION = /^(at|behind|in|off|on|out|under|up)\b/;

function describesBearer(name: string): boolean {
  const lower = name.toLowerCase();
  const words = lower.split(/[\s-]+/);
  const isAdjective = (word = ''): boolean => ADJECTIVES.has(word) || (ADJECTIVE_ENDING.test(word) && !NOUNS.has(word));
  return PREPOSITION.test(lower) || isAdjective(words.at(-1)) || (words.length > 2 && isAdjective(words[0]));
}

/** What follows "is" for the bearer of a condition: "asleep", but "affected by poison". */
export const asPredicate = (name: string): string => (describesBearer(name) ? name : `affected by ${name}`);
