import { groupBy } from 'es-toolkit';
import type { CommandOf } from '../commands/commands.js';
import { causesOf, describeTotal, type Modifier, nonZero, totalOf } from '../dice/modifiers.js';
import type { Dice } from '../dice/notation.js';
import { openModifiers, openNumber, openRoll, subject } from '../events/common-fields.js';
import { ownSide } from '../events/fields.js';
import { firmObjection, type Objection, reject } from '../rules/refusal.js';
import type { Rule } from '../rules/rule.js';
import { defineEvent } from '../state/define-event.js';
import type { Combat, Decision } from '../state/ruleset.js';
import { updateCombat } from '../state/updates.js';

export const InitiativeRolled = defineEvent('InitiativeRolled', {
  about: 'A side or a combatant rolls initiative.',
  fields: { who: subject, roll: ownSide('who', openRoll), modifiers: ownSide('who', openModifiers), total: openNumber },
  describe: (data, context) => `Initiative for ${context.name(data.who)}: ${describeTotal(data, context)}.`,
  describeMany(all, context) {
    const alike = Object.entries(groupBy(all, (data) => describeTotal(data, context)));
    return `Initiative for ${alike.map(([sum, group]) => `${context.names(group.map(({ who }) => who))}: ${sum}`).join('; for ')}.`;
  },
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
