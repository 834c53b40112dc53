import { compact } from 'es-toolkit';
import { MeleeAttackMade, ShotFired } from '../../actions/attack-events.js';
import { OtherActionTaken } from '../../actions/move-and-other.js';
import { SpellCast, SpellInterrupted } from '../../actions/spells.js';
import { SheetEdited } from '../../combatants/editing.js';
import { firstAtHand } from '../../combatants/hands.js';
import { isMidRoutine } from '../../combatants/routines.js';
import { type Combatant, combatantById } from '../../state/combat-state.js';
import type { GameEvent } from '../../state/game-event.js';
import type { Combat } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';

/** What the phased rules remember of a combatant during a round. */
export interface PhasedCombatantState {
  /** The combatant had a missile weapon in hand when the round began. */
  readonly ready: boolean;
  readonly acted: boolean;
  /** The phases in which the combatant shot. */
  readonly shots: readonly string[];
  /** The levels of those whom the combatant attacked in melee. */
  readonly attackedLevels: readonly number[];
  readonly attackedInMelee: boolean;
  readonly interrupted: boolean;
  /** The entry in which its unnamed spell was interrupted, until it says which slot it lost. This outlasts the round. */
  readonly unchosenLoss: number | null;
}

export interface Phased {
  readonly combatantState: PhasedCombatantState;
  readonly roundState: object;
}

export type PhasedCombat = Combat<Phased>;
export type PhasedCombatant = Combatant<Phased>;

export function newCombatantState(
  one: Omit<Combatant, 'combatantState'>,
  _segments: number,
  last?: PhasedCombatantState,
): PhasedCombatantState {
  const ready = firstAtHand(one, 'missile') !== undefined;
  return {
    ready,
    acted: false,
    shots: [],
    attackedLevels: [],
    attackedInMelee: false,
    interrupted: false,
    unchosenLoss: last?.unchosenLoss ?? null,
  };
}

export function onEvent(combat: PhasedCombat, event: GameEvent<unknown>): PhasedCombat {
  if (MeleeAttackMade.is(event)) {
    const { actor, target, improvised } = event.data;
    const attackedLevels = [
      ...combatantById(combat, actor).combatantState.attackedLevels,
      ...(improvised ? [] : [combatantById(combat, target).sheet.level]),
    ];
    return updateCombatantState(updateCombatantState(combat, actor, { acted: true, attackedLevels }), target, {
      attackedInMelee: true,
    });
  }
  if (ShotFired.is(event)) {
    const { actor } = event.data;
    // A routine is one shot, however many blows it has.
    if (isMidRoutine(combatantById(combat, actor))) return combat;
    return updateCombatantState(combat, actor, {
      acted: true,
      shots: [...combatantById(combat, actor).combatantState.shots, combat.step.phase],
    });
  }
  if (SpellInterrupted.is(event)) {
    const { caster, spell, slotLost } = event.data;
    return updateCombatantState(combat, caster, {
      acted: true,
      interrupted: true,
      ...(slotLost && spell === undefined && { unchosenLoss: event.seq }),
    });
  }
  if (SpellCast.is(event) || OtherActionTaken.is(event))
    return updateCombatantState(combat, event.data.actor, { acted: true });
  return SheetEdited.is(event) ? afterEdit(combat, event.data.actor, event.data.changed) : combat;
}

function afterEdit(combat: PhasedCombat, actor: string, changed: readonly string[]): PhasedCombat {
  return updateCombatantState(combat, actor, {
    ...(combat.step.phase === 'declare' && {
      ready: firstAtHand(combatantById(combat, actor), 'missile') !== undefined,
    }),
    ...(changed.includes('spells') && { unchosenLoss: null }),
  });
}

export function remarksOn({ combatantState }: PhasedCombatant): string[] {
  return compact([
    combatantState.interrupted ? 'interrupted' : combatantState.acted && 'has acted',
    combatantState.attackedInMelee && 'attacked in melee',
    combatantState.unchosenLoss !== null && 'must forfeit a spell',
  ]);
}
