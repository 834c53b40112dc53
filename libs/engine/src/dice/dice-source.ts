import type { Dice } from './notation.js';
import type { Roll, Roller } from './rolls.js';

export interface RollHints {
  /** Other names under which the command may have brought the roll, such as a group's. */
  readonly or?: readonly string[];
  /** The combatant that the roll is for, and all for whom the command needs a roll of this name. */
  readonly of?: { readonly one: string; readonly all: readonly string[] };
  /** The server makes this roll even with table dice. */
  readonly byServer?: boolean;
}

/** Where a decision gets its rolls. */
export interface DiceSource {
  roll(name: string, dice: Dice, hints?: RollHints): Roll;
  /** From now on the server rolls, under names that begin with this round and this actor. */
  rollFor?(round: number, actor: string): void;
}

export function rollOf(
  name: string,
  { count, sides, keep }: Dice,
  faces: readonly number[],
  source: Roll['source'],
): Roll {
  if (!keep) return { name, count, sides, faces, value: faces.reduce((sum, face) => sum + face, 0), source };
  return { name, count, sides, keep, faces, value: Math[keep === 'highest' ? 'max' : 'min'](...faces), source };
}

/** Dice that nobody keeps a record of, for simulations. */
export function unrecordedDice(roller: Roller): DiceSource {
  return {
    roll(name, dice) {
      const faces: number[] = [];
      while (faces.length < dice.count) faces.push(roller.face(dice.sides));
      return rollOf(name, dice, faces, roller.source);
    },
  };
}
