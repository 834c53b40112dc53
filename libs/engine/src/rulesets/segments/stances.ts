import * as z from 'zod';
import type { CommandOf } from '../../commands/commands.js';
import type { Modifier } from '../../dice/modifiers.js';
import { subject } from '../../events/common-fields.js';
import { open } from '../../events/fields.js';
import { numberOption } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import { updateCombatantState } from '../../state/updates.js';
import { describeAcBonus } from '../../text/reading-context.js';
import { paidAction } from './cost.js';
import type { SegmentsCombat, SegmentsCombatant } from './state.js';

export const S10 = rule('S10', '**Defend**: +{defendBonus} armour class for the rest of the round. † It stacks.');

export const S11 = rule('S11', '**Ready attacks**: +{readyBonus} to hit for the rest of the round. † It stacks.');

export const defendBonus = numberOption('defendBonus', S10, 1, [0, 100], 'The armour class that defending once gives.');

export const readyBonus = numberOption('readyBonus', S11, 1, [0, 100], 'The bonus to hit that readying once gives.');

const STANCE = { actor: subject, bonus: open(z.number().describe('With the earlier times of the round counted in.')) };

export const Defended = defineEvent('Defended', {
  about: 'A combatant betters its armour class for the rest of the round.',
  fields: STANCE,
  describe: ({ actor, bonus }, context) =>
    `${context.name(actor)} defends, and has ${describeAcBonus(bonus, context)} armour class for the rest of the round.`,
  apply: (combat: SegmentsCombat, { actor }, seq) =>
    updateCombatantState(combat, actor, { defended: [...combatantById(combat, actor).combatantState.defended, seq] }),
});

export const AttacksReadied = defineEvent('AttacksReadied', {
  about: 'A combatant betters its attacks for the rest of the round.',
  fields: STANCE,
  describe: ({ actor, bonus }, context) =>
    `${context.name(actor)} readies to attack, and has +${bonus} to hit for the rest of the round.`,
  apply: (combat: SegmentsCombat, { actor }, seq) =>
    updateCombatantState(combat, actor, { readied: [...combatantById(combat, actor).combatantState.readied, seq] }),
});

export const defend = paidAction<CommandOf<'defend'>>({
  type: 'defend',
  effect: (decision, { id, combatantState }) =>
    decision.emit(
      Defended,
      S10,
      { actor: id, bonus: (combatantState.defended.length + 1) * defendBonus.of(decision.combat) },
      combatantState.defended,
    ),
});

export const readyAttacks = paidAction<CommandOf<'readyAttacks'>>({
  type: 'readyAttacks',
  effect: (decision, { id, combatantState }) =>
    decision.emit(
      AttacksReadied,
      S11,
      { actor: id, bonus: (combatantState.readied.length + 1) * readyBonus.of(decision.combat) },
      combatantState.readied,
    ),
});

export function defence(combat: SegmentsCombat, target: SegmentsCombatant): Modifier {
  const { defended } = asJudgedInStep(combat, target).combatantState;
  return { rule: S10.id, code: 'defending', value: defended.length * defendBonus.of(combat), causes: defended };
}

/** The bonus for readied attacks. It counts at once in a simultaneous step, since C3 delays only AC and penalties. */
export function readiness(combat: SegmentsCombat, { combatantState: { readied } }: SegmentsCombatant): Modifier {
  return { rule: S11.id, code: 'readied', value: readied.length * readyBonus.of(combat), causes: readied };
}
