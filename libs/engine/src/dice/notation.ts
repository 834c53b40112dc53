import { LIMITS } from '../rules/limits.js';
import { reject } from '../rules/refusal.js';

export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
  /** One die counts, not their sum. */
  readonly keep?: 'highest' | 'lowest';
}

export const die = (sides: number, count = 1): Dice => ({ count, sides, plus: 0 });

export const DICE_FORM = `dice such as 1d6 or 2d6+1, with at most ${LIMITS.dice} dice of ${LIMITS.faces} faces`;

const NOTATION = /^(?:(\d{0,7}) ?d ?(\d{1,7}|%)(?: ?([-+−–]) ?(\d{1,6}))?|(\d{1,6}))$/i;

/** Reads `NdS+M` as people type it. A bare number is read as a fixed amount, with no dice. */
export function parseDice(text: string): Dice | undefined {
  const match = NOTATION.exec(text.trim().replace(/\s+/g, ' '));
  if (!match) return undefined;
  const [, count, sides, sign, plus = '0', fixed] = match;
  if (fixed !== undefined) return { count: 0, sides: 1, plus: Number(fixed) };
  const dice = {
    count: count ? Number(count) : 1,
    sides: sides === '%' ? 100 : Number(sides),
    plus: sign === '+' ? Number(plus) : 0 - Number(plus),
  };
  return dice.count >= 1 && dice.count <= LIMITS.dice && dice.sides >= 1 && dice.sides <= LIMITS.faces
    ? dice
    : undefined;
}

export function formatDice({ count, sides, plus }: Dice): string {
  if (count === 0) return String(plus);
  return `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`;
}

const parsed = new Map<string, Dice>();

/** As `parseDice`, but refuses the command if the text is not a roll. */
export function diceOf(text: string, path = 'roll'): Dice {
  const known = parsed.get(text);
  if (known) return known;
  const dice = parseDice(text) ?? reject(path, `"${text}" is not a roll. Write ${DICE_FORM}.`);
  if (parsed.size < 1000) parsed.set(text, dice);
  return dice;
}

export function meanOf(dice: string | Dice): number {
  const { count, sides, plus } = typeof dice === 'string' ? diceOf(dice) : dice;
  return (count * (sides + 1)) / 2 + plus;
}
