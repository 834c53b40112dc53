import { type Modifier, nonZero, totalOf } from './modifiers.js';
import type { Roll } from './rolls.js';

/** What a total must be for a check to succeed. */
export interface Bounds {
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Check {
  /** The modifiers that made a difference. */
  readonly modifiers: Modifier[];
  readonly total: number;
  readonly success: boolean;
}

/** Judges a roll and its modifiers. Attacks, saves, morale and the referee's own rolls all go through here. */
export function check(roll: Roll, all: readonly Modifier[], { atLeast = -Infinity, atMost = Infinity }: Bounds): Check {
  const modifiers = nonZero(all);
  const total = totalOf(roll, modifiers);
  return { modifiers, total, success: total >= atLeast && total <= atMost };
}

/** A number of a sheet, such as an armour class, with its modifiers. */
export const modified = (number: number, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, number);

/** One throw as it is recorded for the `nth` of several, counting from 0. */
export const sharedRoll = (roll: Roll, nth: number): Roll => (nth === 0 ? roll : { ...roll, shared: true });
