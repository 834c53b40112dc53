import * as z from 'zod';
import { applyDamage, applyHealing } from '../combatants/hit-points.js';
import { hasLeft } from '../combatants/leaving.js';
import { selectCombatants } from '../combatants/selection.js';
import type { CommandOf } from '../commands/commands.js';
import { DICE_FORM, diceOf } from '../dice/notation.js';
import { type Field, optional, refereeOnly, WITHHELD } from '../events/fields.js';
import { C11 } from '../rules/referee-rule.js';
import { reject } from '../rules/refusal.js';
import type { RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Action } from '../state/ruleset.js';
import { rollAndRecord } from './open-rolls.js';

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
