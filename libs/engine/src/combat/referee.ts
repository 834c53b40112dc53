import { selectCombatants } from './choosing.js';
import type { CommandOf } from './commands.js';
import { defineEvent } from './fact.js';
import { DICE_FORM, type Dice, formatDice, parseDice } from './notation.js';
import { C11, type Decision } from './play.js';
import { hasLeft } from './presence.js';
import { reject } from './refusal.js';
import { type Modifier, type Roll, nonZero, describeSum, totalOf } from './rolls.js';
import type { Rule } from './rule.js';
import type { Action } from './ruleset.js';
import type { RulesetState } from './state.js';
import { applyHealing, applyDamage } from './wounds.js';

interface Rolled {
  /** What it was for. */
  readonly purpose: string;
  readonly actor?: string;
  readonly private?: boolean;
}

export const DiceRolled = defineEvent<Rolled & { roll: Roll; modifiers: readonly Modifier[]; total: number }>(
  'DiceRolled',
  {
    describe: ({ actor, purpose, roll, modifiers }) =>
      `${actor ?? 'The referee'} rolls ${purpose}: ${describeSum(roll, modifiers)}.`,
  },
);

export const NoteMade = defineEvent<{ note: string; private?: boolean }>('NoteMade', {
  describe: ({ note, private: secret }) => `${secret ? 'Private note' : 'Note'}: ${note}`,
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
export function rollOpenly(play: Decision, source: Rule, name: string, dice: Dice, rolled: Rolled): number {
  const made = play.dice.roll(name, dice);
  const modifiers = nonZero([{ rule: source.id, why: `of ${formatDice(dice)}`, value: dice.plus }]);
  const total = totalOf(made, modifiers);
  if (dice.count > 0) play.emit(DiceRolled, source, { roll: made, modifiers, total, ...rolled });
  return total;
}

export const damage: Action<RulesetState, CommandOf<'damage'>> = {
  type: 'damage',
  anytime: true,
  execute(play, { targets, amount }) {
    for (const { id } of selectCombatants(play, targets, hasLeft)) applyDamage(play, C11, { target: id, amount });
  },
};

export const heal: Action<RulesetState, CommandOf<'heal'>> = {
  type: 'heal',
  anytime: true,
  execute(play, { targets, amount }) {
    for (const { id } of selectCombatants(play, targets, hasLeft)) applyHealing(play, C11, { target: id, amount });
  },
};

export const roll: Action<RulesetState, CommandOf<'roll'>> = {
  type: 'roll',
  anytime: true,
  rolls: (_, command) => [{ name: 'roll', dice: diceOf(command.roll) }],
  execute(play, command) {
    const dice = diceOf(command.roll);
    if (dice.count === 0) reject('roll', `"${command.roll}" has no dice. Write ${DICE_FORM}.`);
    rollOpenly(play, C11, 'roll', dice, { purpose: command.roll, ...(command.private && { private: true }) });
  },
};

export const note: Action<RulesetState, CommandOf<'note'>> = {
  type: 'note',
  anytime: true,
  execute: (play, command) =>
    play.emit(NoteMade, C11, { note: command.note, ...(command.private && { private: true }) }),
};
