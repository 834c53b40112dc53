import {
  type Combat,
  type Combatant,
  firstAtHand,
  type GameEvent,
  updateCombatantState,
  MeleeAttackMade,
  OtherActionTaken,
  remarked,
  ShotFired,
  SpellCast,
  SpellInterrupted,
  combatantById,
} from '../combat/index.js';

/** What the round has seen of one combatant. */
export interface Marks {
  /** It had a missile weapon in hand when the round began. */
  readonly ready: boolean;
  readonly acted: boolean;
  /** The phases in which it shot. */
  readonly shots: readonly string[];
  /** The levels of those whom it attacked in melee. */
  readonly struck: readonly number[];
  /** It was attacked in melee. */
  readonly pressed: boolean;
  readonly interrupted: boolean;
  /** The entry in which it lost a slot that it has yet to choose. This outlasts the round. */
  readonly owes: number | null;
}

export interface Phased {
  readonly marks: Marks;
  readonly slate: object;
}

export type PhasedCombat = Combat<Phased>;
export type Figure = Combatant<Phased>;

export function freshMarks(one: Omit<Combatant, 'marks'>, last?: Marks): Marks {
  const ready = firstAtHand(one, 'missile') !== undefined;
  return { ready, acted: false, shots: [], struck: [], pressed: false, interrupted: false, owes: last?.owes ?? null };
}

export function onEvent(combat: PhasedCombat, event: GameEvent<unknown>): PhasedCombat {
  if (MeleeAttackMade.is(event)) {
    const { actor, target } = event.data;
    const struck = [...combatantById(combat, actor).marks.struck, combatantById(combat, target).sheet.level];
    return updateCombatantState(updateCombatantState(combat, actor, { acted: true, struck }), target, {
      pressed: true,
    });
  }
  if (ShotFired.is(event)) {
    const { actor } = event.data;
    return updateCombatantState(combat, actor, {
      acted: true,
      shots: [...combatantById(combat, actor).marks.shots, combat.step.phase],
    });
  }
  if (SpellInterrupted.is(event)) {
    const { caster, spell, slotLost } = event.data;
    return updateCombatantState(combat, caster, {
      acted: true,
      interrupted: true,
      ...(slotLost && spell === undefined && { owes: event.seq }),
    });
  }
  if (SpellCast.is(event) || OtherActionTaken.is(event))
    return updateCombatantState(combat, event.data.actor, { acted: true });
  return combat;
}

export function remarksOn({ marks }: Figure): string[] {
  return remarked(
    marks.interrupted ? 'interrupted' : marks.acted && 'has acted',
    marks.pressed && 'attacked in melee',
    marks.owes !== null && 'must forfeit a spell',
  );
}
