import type { CommandOf } from '../commands/commands.js';
import type { Dice } from '../dice/notation.js';
import { causesOf, describeSum, type Modifier, nonZero, type Roll, totalOf } from '../dice/rolls.js';
import { firmObjection, type Objection, reject } from '../rules/refusal.js';
import type { Rule } from '../rules/rule.js';
import { defineEvent } from '../state/evolve.js';
import type { Combat, Decision } from '../state/ruleset.js';
import { updateCombat } from '../state/updates.js';

interface Initiative {
  /** A side or a combatant. */
  readonly who: string;
  readonly roll: Roll;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

export const InitiativeRolled = defineEvent<Initiative>('InitiativeRolled', {
  describe: ({ who, roll, modifiers }) => `Initiative for ${who}: ${describeSum(roll, modifiers)}.`,
  apply: (combat, { who, total }, seq) =>
    updateCombat(combat, {
      initiative: { seq, totals: new Map(combat.initiative?.totals).set(who, total) },
    }),
});

interface Roller {
  readonly who: string;
  readonly dice: Dice;
  readonly modifiers?: readonly Modifier[];
  /** The group and the side whose roll counts if the command brings none for `who`. */
  readonly or?: readonly string[];
}

export function rollInitiativeFor(
  decision: Decision,
  source: Rule,
  { who, dice, modifiers: all = [], or }: Roller,
): number {
  const roll = decision.dice.roll(who, dice, { or });
  const modifiers = nonZero(all);
  const total = totalOf(roll, modifiers);
  decision.emit(InitiativeRolled, source, { who, roll, modifiers, total }, causesOf(all));
  return total;
}

/** The objections to rolling an initiative that opens the round and takes no extra dice. */
export function plainInitiative(
  { ruleset, step }: Combat,
  command: CommandOf<'rollInitiative'>,
  source: Rule,
): Objection[] {
  const extra = (['bonus', 'penalty', 'modifier'] as const).find((field) => command[field] !== undefined);
  if (extra) reject(extra, `Under the ${ruleset.id} rules the initiative roll takes no ${extra}. Leave it out.`);
  if (step.phase === ruleset.phases[0].id) return [];
  return [firmObjection(source, 'Initiative has been rolled this round', 'To change the roll, amend it.')];
}

/** This round's total of a side or a combatant, if it rolled. */
export const countOf = (combat: Combat, who: string): number | undefined => combat.initiative?.totals.get(who);
