import { isAble, isAbleInStep, openStep, type Decision, type StepPlan } from '../combat/index.js';
import { hasShot, loseShots } from './archery.js';
import { isCasting } from './casting.js';
import { doDeeds, hasDeed } from './deeds.js';
import { awaitsRuling } from './disruption.js';
import { endSpentMelees } from './initiative.js';
import { anyBlowEntered, blowNow, type Figure, type Maneuver, type ManeuverCombat } from './marks.js';
import { endLostMelees, formMelees, isInMelee, meleesOn } from './melee.js';
import { type Moment, PHASES, placeOf } from './phases.js';
import { isTied } from './tie.js';

/** Whether it must roll or choose in this step. */
function hasPart(combat: ManeuverCombat, one: Figure, moment: Moment): boolean {
  if (moment.phase === 'normal') return isCasting(one);
  return (moment.phase === 'melee' && isInMelee(combat, one)) || hasShot(one, moment);
}

export const keepsTurn = (combat: ManeuverCombat, one: Figure): boolean =>
  hasPart(combat, one, combat.step) && (combat.step.phase === 'normal' || !blowNow(combat, one));

export function holdsOpen(combat: ManeuverCombat): boolean {
  const { phase, passed } = combat.step;
  return combat.combatants.some(
    (one) => awaitsRuling(combat, one, phase) && isAbleInStep(combat, one) && !passed.includes(one.id),
  );
}

/** The next melee round if any melee is still on, and otherwise what follows the fighting. */
function afterRounds(play: Decision<Maneuver>, fought: number): Moment {
  if (meleesOn(play.combat).length > 0) return { phase: 'melee', beat: fought + 1 };
  loseShots(play, fought);
  return { phase: 'afterMelee' };
}

function closeMeleeRound(play: Decision<Maneuver>, beat: number): Moment {
  const brokenOff = meleesOn(play.combat).length === 0 && !anyBlowEntered(play.combat);
  if (brokenOff) return afterRounds(play, beat - 1);
  endLostMelees(play);
  endSpentMelees(play, beat);
  return meleesOn(play.combat).some(isTied) ? { phase: 'meleeCheck', beat } : afterRounds(play, beat);
}

/** The step that follows one which has closed or was skipped, if the round has another. */
function after(play: Decision<Maneuver>, { phase, beat }: Moment): Moment | undefined {
  switch (phase) {
    case 'declare':
      return { phase: 'immediate' };
    case 'immediate':
      return { phase: 'fast' };
    case 'fast':
      formMelees(play);
      return meleesOn(play.combat).length > 0 ? { phase: 'initiative' } : afterRounds(play, 0);
    case 'initiative':
    case 'meleeCheck':
      return afterRounds(play, beat ?? 0);
    case 'melee':
      return closeMeleeRound(play, beat ?? 1);
    case 'afterMelee':
      return { phase: 'normal' };
    default:
      return undefined;
  }
}

export function nextStep(play: Decision<Maneuver>): StepPlan | undefined {
  doDeeds(play);
  for (let moment = after(play, play.combat.step); moment; moment = after(play, moment)) {
    const { combat } = play;
    const { phase, beat } = moment;
    const at = { phase, beat: beat ?? undefined, place: placeOf(moment) };
    if (PHASES.some(({ id, closedBy }) => id === phase && closedBy)) return { ...at, actors: [], simultaneous: false };

    const able = combat.combatants.filter(isAble);
    const plan = { actors: able.filter((one) => hasPart(combat, one, at)), simultaneous: true, ...at };
    if (plan.actors.length > 0 || able.some((one) => awaitsRuling(combat, one, phase))) return plan;
    if (!able.some((one) => hasDeed(combat, one, phase))) continue;
    // The step waits for nobody, but its deeds belong in the log under its phase.
    openStep(play, plan);
    doDeeds(play);
  }
  return undefined;
}
