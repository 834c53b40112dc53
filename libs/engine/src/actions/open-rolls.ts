import { type Dice, formatDice } from '../dice/notation.js';
import { describeSum, type Modifier, nonZero, type Roll, totalOf } from '../dice/rolls.js';
import type { Rule } from '../rules/rule.js';
import { defineEvent } from '../state/evolve.js';
import type { Decision } from '../state/ruleset.js';

interface Rolled {
  /** What the roll was for. */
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

/** Makes a roll that stands on its own, and gives its total. */
export function rollAndRecord(decision: Decision, source: Rule, name: string, dice: Dice, rolled: Rolled): number {
  const made = decision.dice.roll(name, dice);
  const modifiers = nonZero([{ rule: source.id, why: `of ${formatDice(dice)}`, value: dice.plus }]);
  const total = totalOf(made, modifiers);
  if (dice.count > 0) decision.emit(DiceRolled, source, { roll: made, modifiers, total, ...rolled });
  return total;
}
