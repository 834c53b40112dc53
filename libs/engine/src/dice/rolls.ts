import { signed } from '../text/wording.js';

/** Where faces came from. A `sample` stands in for a server die in a dry run or a simulation. */
export type RollSource = 'server' | 'seed' | 'table' | 'sample';

export interface Roll {
  /** The roll's name in a command's `dice`. */
  readonly name: string;
  readonly count: number;
  readonly sides: number;
  readonly keep?: 'highest' | 'lowest';
  /** Absent if several dice were entered as one number. */
  readonly faces?: readonly number[];
  /** The sum or the kept die, without modifiers. */
  readonly value: number;
  readonly source: RollSource;
  /** The same throw was already used for another member of a group. */
  readonly shared?: boolean;
  /** The server's faces that a correction replaced by this one. */
  readonly replaced?: readonly number[];
}

export interface Modifier {
  readonly rule: string;
  readonly why: string;
  readonly value: number;
  /** The entries that the modifier comes from. */
  readonly causes?: readonly number[];
}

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

/** The modifiers that make a difference. */
export const nonZero = (modifiers: readonly Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);

/** The entries that these modifiers come from. */
export function causesOf(modifiers: readonly Modifier[]): number[] {
  const all: number[] = [];
  for (const { causes } of modifiers) if (causes) all.push(...causes);
  return all;
}

export const totalOf = (roll: Roll, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, roll.value);

const WHOSE: Record<RollSource, string> = { server: '', seed: 'seeded ', table: 'table ', sample: 'sample ' };

/** A roll as text, such as "[table 2d6: 3+4]". */
export function describeRoll({ count, sides, keep, faces, value, source, replaced }: Roll): string {
  if (count === 0) return '0';
  const thrown = keep ? `${keep} of ${faces?.join(', ') ?? 'them'} is ${value}` : (faces?.join('+') ?? value);
  const instead = replaced ? `, in place of the server's ${replaced.join(', ')}` : '';
  return `[${WHOSE[source]}${count > 1 ? count : ''}d${sides}: ${thrown}${instead}]`;
}

/** A roll and its modifiers as text, such as "[d20: 13] +1 attack bonus = 14". */
export function describeSum(roll: Roll, modifiers: readonly Modifier[]): string {
  const terms = modifiers.map(({ value, why }) => ` ${signed(value)} ${why}`).join('');
  const plain = terms === '' && (roll.count === 1 || roll.keep || !roll.faces);
  return plain ? describeRoll(roll) : `${describeRoll(roll)}${terms} = ${totalOf(roll, modifiers)}`;
}
