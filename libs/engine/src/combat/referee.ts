import { choose } from './choosing.js';
import type { CommandOf } from './commands.js';
import { fact } from './fact.js';
import { DICE_FORM, type Dice, formatDice, parseDice } from './notation.js';
import { C11, type Play } from './play.js';
import { hasLeft } from './presence.js';
import { reject } from './refusal.js';
import { type Modifier, type Roll, telling, tellSum, totalOf } from './rolls.js';
import type { Rule } from './rule.js';
import type { Action } from './ruleset.js';
import type { Shape } from './state.js';
import { mend, wound } from './wounds.js';

interface Rolled {
  /** What it was for. */
  readonly purpose: string;
  readonly actor?: string;
  readonly private?: boolean;
}

export const DiceRolled = fact<Rolled & { roll: Roll; modifiers: readonly Modifier[]; total: number }>('DiceRolled', {
  tell: ({ actor, purpose, roll, modifiers }) =>
    `${actor ?? 'The referee'} rolls ${purpose}: ${tellSum(roll, modifiers)}.`,
});

export const NoteMade = fact<{ note: string; private?: boolean }>('NoteMade', {
  tell: ({ note, private: secret }) => `${secret ? 'Private note' : 'Note'}: ${note}`,
});

const parsed = new Map<string, Dice>();

/** Dice as a fight or a command writes them. */
export function diceOf(text: string, path = 'roll'): Dice {
  const known = parsed.get(text);
  if (known) return known;
  const dice = parseDice(text) ?? reject(path, `"${text}" is not a roll. Write ${DICE_FORM}.`);
  if (parsed.size < 1000) parsed.set(text, dice);
  return dice;
}

/** Makes a roll that stands on its own, and gives its total. */
export function rollOpenly(play: Play, source: Rule, name: string, dice: Dice, rolled: Rolled): number {
  const made = play.dice.roll(name, dice);
  const modifiers = telling([{ rule: source.id, why: `of ${formatDice(dice)}`, value: dice.plus }]);
  const total = totalOf(made, modifiers);
  if (dice.count > 0) play.emit(DiceRolled, source, { roll: made, modifiers, total, ...rolled });
  return total;
}

export const damage: Action<Shape, CommandOf<'damage'>> = {
  type: 'damage',
  anytime: true,
  carryOut(play, { targets, amount }) {
    for (const { id } of choose(play, targets, hasLeft)) wound(play, C11, { target: id, amount });
  },
};

export const heal: Action<Shape, CommandOf<'heal'>> = {
  type: 'heal',
  anytime: true,
  carryOut(play, { targets, amount }) {
    for (const { id } of choose(play, targets, hasLeft)) mend(play, C11, { target: id, amount });
  },
};

export const roll: Action<Shape, CommandOf<'roll'>> = {
  type: 'roll',
  anytime: true,
  rolls: (_, command) => [{ name: 'roll', dice: diceOf(command.roll) }],
  carryOut(play, command) {
    const dice = diceOf(command.roll);
    if (dice.count === 0) reject('roll', `"${command.roll}" has no dice. Write ${DICE_FORM}.`);
    rollOpenly(play, C11, 'roll', dice, { purpose: command.roll, ...(command.private && { private: true }) });
  },
};

export const note: Action<Shape, CommandOf<'note'>> = {
  type: 'note',
  anytime: true,
  carryOut: (play, command) =>
    play.emit(NoteMade, C11, { note: command.note, ...(command.private && { private: true }) }),
};
