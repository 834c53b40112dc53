import * as z from 'zod';
import { applyDamage, applyHealing } from '../combatants/hit-points.js';
import { hasLeft } from '../combatants/leaving.js';
import { selectCombatants } from '../combatants/selection.js';
import type { CommandOf } from '../commands/commands.js';
import { describeSum, plusOf, totalOf } from '../dice/modifiers.js';
import { type Dice, DICE_FORM, diceOf } from '../dice/rolls.js';
import { openModifiers, openNumber, openRoll, subject } from '../events/common-fields.js';
import { type DataOf, type Field, open, optional, refereeOnly, WITHHELD } from '../events/fields.js';
import { C11, reject, type Rule } from '../rules/rule.js';
import type { RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Action, Decision } from '../state/ruleset.js';

const noteText: Field<string> = {
  schema: z.string(),
  visibility: 'all; the event is withheld if it names someone hidden',
  show: (text, audience) => (audience.namesUnseen(text) ? WITHHELD : text),
};

export const NoteMade = defineEvent('NoteMade', {
  about: 'A note for the record.',
  fields: { note: noteText, private: optional(refereeOnly(z.boolean().describe('Players are not shown the event.'))) },
  describe: (data) => `${data.private ? 'Private note' : 'Note'}: ${data.note}`,
});

export const damage: Action<RulesetState, CommandOf<'damage'>> = {
  type: 'damage',
  anytime: true,
  execute(decision, { targets, amount }) {
    for (const { id } of selectCombatants(decision, targets, hasLeft))
      applyDamage(decision, C11, { target: id, amount });
  },
};

export const heal: Action<RulesetState, CommandOf<'heal'>> = {
  type: 'heal',
  anytime: true,
  execute(decision, { targets, amount }) {
    for (const { id } of selectCombatants(decision, targets, hasLeft))
      applyHealing(decision, C11, { target: id, amount });
  },
};

export const roll: Action<RulesetState, CommandOf<'roll'>> = {
  type: 'roll',
  anytime: true,
  rolls: (_, command) => [{ name: 'roll', dice: diceOf(command.roll) }],
  execute(decision, command) {
    const dice = diceOf(command.roll);
    if (dice.count === 0) reject('roll', `"${command.roll}" has no dice. Write ${DICE_FORM}.`);
    rollAndRecord(decision, C11, 'roll', dice, {
      kind: 'open',
      of: command.roll,
      ...(command.private && { private: true }),
    });
  },
};

export const note: Action<RulesetState, CommandOf<'note'>> = {
  type: 'note',
  anytime: true,
  execute: (decision, command) =>
    decision.emit(NoteMade, C11, { note: command.note, ...(command.private && { private: true }) }),
};

const PURPOSE = {
  actor: optional(subject),
  kind: open(z.enum(['damage', 'healing', 'open']).describe('An open roll is one that the referee called for.')),
  of: open(z.string().describe('The spell or breath, or for an open roll its dice.')),
  private: optional(refereeOnly(z.boolean().describe('Players are not shown the event.'))),
};

type Rolled = DataOf<typeof PURPOSE>;

const purposeOf = ({ kind, of }: Rolled): string => (kind === 'open' ? of : `the ${kind} of ${of}`);

export const DiceRolled = defineEvent('DiceRolled', {
  about: 'A roll that stands on its own, such as the damage of a spell.',
  fields: { ...PURPOSE, roll: openRoll, modifiers: openModifiers, total: openNumber },
  phrases: { purpose: purposeOf },
  describe: (data, context) =>
    `${data.actor === undefined ? 'The referee' : context.name(data.actor)} rolls ${purposeOf(data)}: ${describeSum(data.roll, data.modifiers, context)}.`,
});

/** Makes a roll that stands on its own, and gives its total. */
export function rollAndRecord(decision: Decision, source: Rule, name: string, dice: Dice, rolled: Rolled): number {
  const made = decision.dice.roll(name, dice);
  const modifiers = plusOf(source.id, dice);
  const total = totalOf(made, modifiers);
  if (dice.count > 0) decision.emit(DiceRolled, source, { roll: made, modifiers, total, ...rolled });
  return total;
}
