import { type Dice, formatThrow, sidesOfEach } from './notation.js';
import type { Roll, Roller } from './rolls.js';

export interface RollHints {
  /** Other names under which the command may have brought the roll, such as a group's. */
  readonly or?: readonly string[];
  /** The combatant that the roll is for, and all for whom the command needs a roll of this name. */
  readonly of?: { readonly one: string; readonly all: readonly string[] };
  /** The server makes this roll even with table dice. */
  readonly byServer?: boolean;
  /** Who makes the roll, where that decides whose dice it takes (C21). A side's own roll has no `id`. */
  readonly maker?: { readonly id?: string; readonly side: string };
  /** While it is missing the roll is taken at its highest, since a lower one may call for further rolls. */
  readonly missingIsHighest?: boolean;
}

/** Where a decision gets its rolls. */
export interface DiceSource {
  roll(name: string, dice: Dice, hints?: RollHints): Roll;
  /** From now on the server rolls, under names that begin with this round and this actor. */
  rollFor?(round: number, actor: string): void;
}

/** The fields of a roll that say which dice it is of. */
export function diceFields(dice: Dice): Pick<Roll, 'count' | 'sides' | 'keep' | 'dice' | 'times'> {
  const { count, sides, keep, kept, more, times } = dice;
  const how = more || kept !== undefined ? { dice: formatThrow(dice) } : keep && { keep };
  return { count, sides, ...how, ...(times !== undefined && { times }) };
}

export function rollOf(name: string, dice: Dice, faces: readonly number[], source: Roll['source']): Roll {
  const { count, sides, keep, kept = 1, more, times } = dice;
  const counted = keep ? faces.toSorted((a, b) => (keep === 'highest' ? b - a : a - b)).slice(0, kept) : faces;
  const value = counted.reduce((sum, face) => sum + face, 0);
  // Simulations make millions of plain rolls, which an object literal builds fastest.
  if (!keep && !more && !times) return { name, count, sides, faces, value, source };
  return { name, ...diceFields(dice), faces, value, source };
}

/** Dice that nobody keeps a record of, for simulations. */
export function unrecordedDice(roller: Roller): DiceSource {
  return {
    roll(name, dice) {
      const faces = dice.more ? sidesOfEach(dice).map((sides) => roller.face(sides)) : [];
      while (faces.length < dice.count) faces.push(roller.face(dice.sides));
      return rollOf(name, dice, faces, roller.source);
    },
  };
}
