import {
  type CommandOf,
  defineEvent,
  asJudgedInStep,
  updateCombatantState,
  type Modifier,
  rule,
  combatantById,
} from '../combat/index.js';
import { deed } from './cost.js';
import type { Figure, Segments, SegmentsCombat } from './marks.js';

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
    updateCombatantState(combat, actor, { defended: [...combatantById(combat, actor).marks.defended, seq] }),
});

export const AttacksReadied = defineEvent<Stance, Segments>('AttacksReadied', {
  describe: ({ actor, bonus }) => `${actor} readies its attacks, and has +${bonus} to hit for the rest of the round.`,
  apply: (combat, { actor }, seq) =>
    updateCombatantState(combat, actor, { readied: [...combatantById(combat, actor).marks.readied, seq] }),
});

export const defend = deed<CommandOf<'defend'>>({
  type: 'defend',
  effect: (play, { id, marks }) =>
    play.emit(Defended, S10, { actor: id, bonus: marks.defended.length + 1 }, marks.defended),
});

export const readyAttacks = deed<CommandOf<'readyAttacks'>>({
  type: 'readyAttacks',
  effect: (play, { id, marks }) =>
    play.emit(AttacksReadied, S11, { actor: id, bonus: marks.readied.length + 1 }, marks.readied),
});

export function defence(combat: SegmentsCombat, target: Figure): Modifier {
  const { defended } = asJudgedInStep(combat, target).marks;
  return { rule: S10.id, why: 'defending', value: defended.length, causes: defended };
}

/** It counts at once even in a simultaneous step: C3 holds back armour class and penalties, not one's own bonus. */
export function readiness({ marks: { readied } }: Figure): Modifier {
  return { rule: S11.id, why: 'readied', value: readied.length, causes: readied };
}
