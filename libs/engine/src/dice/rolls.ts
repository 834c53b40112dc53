import * as z from 'zod';
import { LIMITS } from '../rules/limits.js';
import { reject } from '../rules/rule.js';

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

const ROLL_SOURCES = ['server', 'seed', 'table', 'sample'] as const;

/** Where faces came from. A `sample` stands in for a server die in a dry run or a simulation. */
export type RollSource = (typeof ROLL_SOURCES)[number];

const faces = z.array(z.int()).readonly();

export const rollSchema = z.object({
  name: z.string().describe("The roll's name in a command's `dice`."),
  count: z.int(),
  sides: z.int(),
  keep: z.enum(['highest', 'lowest']).optional(),
  faces: faces.optional().describe('Absent if several dice were entered as one number.'),
  value: z.int().describe('The sum or the kept die, without modifiers.'),
  source: z.enum(ROLL_SOURCES),
  shared: z.boolean().optional().describe('The same throw was already used for another member of a group.'),
  replaced: faces.optional().describe("The server's faces that a correction replaced by this roll."),
});

export type Roll = Readonly<z.infer<typeof rollSchema>>;

/** One die that the server threw for a named roll. */
export interface Draw {
  readonly name: string;
  readonly sides: number;
  readonly face: number;
  readonly source: RollSource;
}

export interface Roller {
  readonly source: RollSource;
  face(sides: number): number;
}

const WHOSE: Record<RollSource, string> = { server: '', seed: 'seeded ', table: 'table ', sample: 'sample ' };

/** A roll as text, such as "[table 2d6: 3+4]". */
export function describeRoll({ count, sides, keep, faces, value, source, replaced }: Roll): string {
  if (count === 0) return '0';
  const thrown = keep ? `${keep} of ${faces?.join(', ') ?? 'them'} is ${value}` : (faces?.join('+') ?? value);
  const instead = replaced ? `, in place of the server's ${replaced.join(', ')}` : '';
  return `[${WHOSE[source]}${count > 1 ? count : ''}d${sides}: ${thrown}${instead}]`;
}
