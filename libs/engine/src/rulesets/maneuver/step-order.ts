import { isAble, isAbleInStep } from '../../state/combatant-status.js';
import type { Decision, StepPlan } from '../../state/ruleset.js';
import { openStep } from '../../turns/steps.js';
import { hasShot, loseShots } from './archery.js';
import { carryOutAutomaticActions, hasAutomaticAction } from './automatic-actions.js';
import { isCasting } from './casting.js';
import { awaitsRuling } from './disruption.js';
import { endSpentMelees } from './initiative.js';
import { endLostMelees, formMelees, isInMelee, meleesOn } from './melee.js';
import { PHASES, placeOf, type StepId } from './phases.js';
import { anyBlowEntered, blowNow, type Maneuver, type ManeuverCombat, type ManeuverCombatant } from './state.js';
import { isTied } from './tie.js';

/** Whether a combatant must roll or choose in this step. */
function hasTurn(combat: ManeuverCombat, one: ManeuverCombatant, stepId: StepId): boolean {
  if (stepId.phase === 'normal') return isCasting(one);
  return (stepId.phase === 'melee' && isInMelee(combat, one)) || hasShot(combat, one, stepId);
}

export const keepsTurn = (combat: ManeuverCombat, one: ManeuverCombatant): boolean =>
  hasTurn(combat, one, combat.step) && (combat.step.phase === 'normal' || !blowNow(combat, one));

export function holdsOpen(combat: ManeuverCombat): boolean {
  const { phase, passed } = combat.step;
  return combat.combatants.some(
    (one) => awaitsRuling(combat, one, phase) && isAbleInStep(combat, one) && !passed.includes(one.id),
  );
}

/** The next melee round if any melee is still on, and otherwise what follows the fighting. */
function afterRounds(decision: Decision<Maneuver>, fought: number): StepId {
  if (meleesOn(decision.combat).length > 0) return { phase: 'melee', beat: fought + 1 };
  loseShots(decision, fought);
  return { phase: 'afterMelee' };
}

function closeMeleeRound(decision: Decision<Maneuver>, beat: number): StepId {
  const brokenOff = meleesOn(decision.combat).length === 0 && !anyBlowEntered(decision.combat);
  if (brokenOff) return afterRounds(decision, beat - 1);
  endLostMelees(decision);
  endSpentMelees(decision, beat);
  return meleesOn(decision.combat).some(isTied) ? { phase: 'meleeCheck', beat } : afterRounds(decision, beat);
}

/** The step that follows one which has closed or was skipped, if the round has another. */
function after(decision: Decision<Maneuver>, { phase, beat }: StepId): StepId | undefined {
  switch (phase) {
    case 'declare':
      return { phase: 'immediate' };
    case 'immediate':
      return { phase: 'fast' };
    case 'fast':
      formMelees(decision);
      return meleesOn(decision.combat).length > 0 ? { phase: 'initiative' } : afterRounds(decision, 0);
    case 'initiative':
    case 'meleeCheck':
      return afterRounds(decision, beat ?? 0);
    case 'melee':
      return closeMeleeRound(decision, beat ?? 1);
    case 'afterMelee':
      return { phase: 'normal' };
    default:
      return undefined;
  }
}

export function nextStep(decision: Decision<Maneuver>): StepPlan | undefined {
  carryOutAutomaticActions(decision);
  for (let stepId = after(decision, decision.combat.step); stepId; stepId = after(decision, stepId)) {
    const { combat } = decision;
    const { phase, beat } = stepId;
    const at = { phase, beat: beat ?? undefined, place: placeOf(stepId) };
    if (PHASES.some(({ id, closedBy }) => id === phase && closedBy)) return { ...at, actors: [], simultaneous: false };

    const able = combat.combatants.filter(isAble);
    const plan = { actors: able.filter((one) => hasTurn(combat, one, at)), simultaneous: true, ...at };
    if (plan.actors.length > 0 || able.some((one) => awaitsRuling(combat, one, phase))) return plan;
    if (!able.some((one) => hasAutomaticAction(combat, one, phase))) continue;
    // The step waits for nobody, but its deeds belong in the log under its phase.
    openStep(decision, plan);
    carryOutAutomaticActions(decision);
  }
  return undefined;
}
