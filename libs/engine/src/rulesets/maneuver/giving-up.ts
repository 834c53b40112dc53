import { type Objection, objection } from '../../rules/refusal.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/evolve.js';
import type { Decision } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';
import { M6 } from './melee.js';
import { isPending, nounFor, speedOf } from './speeds.js';
import type { Maneuver, ManeuverCombatant } from './state.js';

export const ActionGivenUp = defineEvent<{ actor: string; action: string }, Maneuver>('ActionGivenUp', {
  describe: ({ actor, action }) => `${actor} gives up its ${nounFor(action)} to attack.`,
  apply: (combat, { actor }) => updateCombatantState(combat, actor, { givenUp: true }),
});

export const gaveUp = ({ id, combatantState }: ManeuverCombatant): Objection | false =>
  combatantState.givenUp &&
  objection(M6, `${id} attacked in the melee, which gave up its action`, 'It may declare again next round.');

/** An attack gives up the normal action that was pending as the step opened, even if that has been spoiled since. */
export function giveUpAction(decision: Decision<Maneuver>, actor: ManeuverCombatant): void {
  const { combat } = decision;
  const { id, declared, combatantState } = actor;
  if (
    !declared ||
    combatantState.givenUp ||
    speedOf(combat, actor) !== 'normal' ||
    !isPending(asJudgedInStep(combat, actor))
  )
    return;
  // An attack that the referee forces during `declare` gives up nothing, since nothing binds yet.
  if (combat.step.phase === 'declare') return;
  decision.emit(ActionGivenUp, M6, { actor: id, action: declared.action }, [declared.seq]);
}
