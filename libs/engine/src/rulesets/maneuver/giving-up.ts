import { openText, subject } from '../../events/common-fields.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import type { Decision } from '../../state/ruleset.js';
import { updateCombatantState } from '../../state/updates.js';
import { M6 } from './melee.js';
import { isPending, nounFor, speedOf } from './speeds.js';
import type { Maneuver, ManeuverCombat, ManeuverCombatant } from './state.js';

export const ActionGivenUp = defineEvent('ActionGivenUp', {
  about: 'A combatant attacks in a melee instead of its declared action.',
  fields: { actor: subject, action: openText },
  describe: ({ actor, action }, context) => `${context.name(actor)} gives up its ${nounFor(action)} to attack.`,
  apply: (combat: ManeuverCombat, { actor }) => updateCombatantState(combat, actor, { givenUp: true }),
});

export const gaveUp = ({ name, combatantState }: ManeuverCombatant): Objection | false =>
  combatantState.givenUp &&
  objection(M6, `${name} attacked in the melee, which gave up its action`, 'It may declare again next round.');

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
