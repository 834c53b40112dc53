import type { CommandOf } from '../../commands/commands.js';
import type { Modifier } from '../../dice/rolls.js';
import { rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/evolve.js';
import { updateCombatantState } from '../../state/updates.js';
import { paidAction } from './cost.js';
import type { Segments, SegmentsCombat, SegmentsCombatant } from './state.js';

export const S10 = rule('S10', '**Defend**: +1 armour class for the rest of the round. † It stacks.');

export const S11 = rule('S11', '**Ready attacks**: +1 to hit for the rest of the round. † It stacks.');

/** `bonus` counts this time and the earlier ones of the round. */
interface Stance {
  readonly actor: string;
  readonly bonus: number;
}

export const Defended = defineEvent<Stance, Segments>('Defended', {
  describe: ({ actor, bonus }) => `${actor} defends, and has +${bonus} armour class for the rest of the round.`,
  apply: (combat, { actor }, seq) =>
    updateCombatantState(combat, actor, { defended: [...combatantById(combat, actor).combatantState.defended, seq] }),
});

export const AttacksReadied = defineEvent<Stance, Segments>('AttacksReadied', {
  describe: ({ actor, bonus }) => `${actor} readies its attacks, and has +${bonus} to hit for the rest of the round.`,
  apply: (combat, { actor }, seq) =>
    updateCombatantState(combat, actor, { readied: [...combatantById(combat, actor).combatantState.readied, seq] }),
});

export const defend = paidAction<CommandOf<'defend'>>({
  type: 'defend',
  effect: (decision, { id, combatantState }) =>
    decision.emit(Defended, S10, { actor: id, bonus: combatantState.defended.length + 1 }, combatantState.defended),
});

export const readyAttacks = paidAction<CommandOf<'readyAttacks'>>({
  type: 'readyAttacks',
  effect: (decision, { id, combatantState }) =>
    decision.emit(AttacksReadied, S11, { actor: id, bonus: combatantState.readied.length + 1 }, combatantState.readied),
});

export function defence(combat: SegmentsCombat, target: SegmentsCombatant): Modifier {
  const { defended } = asJudgedInStep(combat, target).combatantState;
  return { rule: S10.id, why: 'defending', value: defended.length, causes: defended };
}

/** The bonus for readied attacks. It counts at once in a simultaneous step, since C3 delays only AC and penalties. */
export function readiness({ combatantState: { readied } }: SegmentsCombatant): Modifier {
  return { rule: S11.id, why: 'readied', value: readied.length, causes: readied };
}
