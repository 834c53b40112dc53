import { type Dice, formatDice, parseDice } from '#engine';

const PLUS =
  '(?: ?[-+] ?\\d{1,4}(?![\\d%]|d\\d|-\\d| ?(?:/|per )[a-z]| to hit| (?:points? )?(?:of )?(?:str|con|dex|level|energy)))?';
const ROLL = new RegExp(
  `(?<![\\p{L}\\d])(?:(\\d{0,4}d\\d{1,4}${PLUS})|(\\d{1,4}) ?(?:-|to) ?(\\d{1,4})(\\+\\d{1,3}(?!d))?)(?!\\d)`,
  'iu',
);
const USUAL_DICE = [4, 6, 8, 10, 12, 20, 3, 100];

/** The dice that old modules mean by a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function rangeDice(low: number, high: number): Dice | undefined {
  if (high <= low) return undefined;
  if (low === 1 || USUAL_DICE.includes(high / low)) return { count: low, sides: high / low, plus: 0 };
  const counts = Array.from({ length: Math.max(1, Math.min(low, 20)) }, (_, index) => index + 1);
  const count = counts.find((count) => USUAL_DICE.includes((high - low) / count + 1)) ?? 1;
  return { count, sides: (high - low) / count + 1, plus: low - count };
}

export interface FoundDice {
  readonly dice: Dice;
  readonly before: string;
  readonly after: string;
}

/** The first dice or range in `text`. */
export function findDice(text: string): FoundDice | undefined {
  const match = ROLL.exec(text);
  if (!match) return undefined;
  const [whole, notation, low, high, plus = '0'] = match;
  const range = notation ? undefined : rangeDice(Number(low), Number(high));
  const dice = parseDice(notation ?? (range ? formatDice({ ...range, plus: range.plus + Number(plus) }) : ''));
  return dice && { dice, before: text.slice(0, match.index), after: text.slice(match.index + whole.length) };
}
