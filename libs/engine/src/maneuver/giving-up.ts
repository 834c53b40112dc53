import {
  defineEvent,
  asJudgedInStep,
  updateCombatantState,
  objection,
  type Objection,
  type Decision,
} from '../combat/index.js';
import type { Figure, Maneuver } from './marks.js';
import { M6 } from './melee.js';
import { isPending, nounFor, speedOf } from './speeds.js';

export const ActionGivenUp = defineEvent<{ actor: string; action: string }, Maneuver>('ActionGivenUp', {
  describe: ({ actor, action }) => `${actor} gives up its ${nounFor(action)} to attack.`,
  apply: (combat, { actor }) => updateCombatantState(combat, actor, { givenUp: true }),
});

export const gaveUp = ({ id, marks }: Figure): Objection | false =>
  marks.givenUp &&
  objection(M6, `${id} attacked in the melee, which gave up its action`, 'It may declare again next round.');

/** An attack gives up the normal action that was pending as the step opened, whatever has befallen it since. */
export function giveUpAction(play: Decision<Maneuver>, actor: Figure): void {
  const { combat } = play;
  const { id, declared, marks } = actor;
  if (!declared || marks.givenUp || speedOf(combat, actor) !== 'normal' || !isPending(asJudgedInStep(combat, actor)))
    return;
  // An attack that the referee forces during `declare` gives up nothing, since nothing binds yet.
  if (combat.step.phase === 'declare') return;
  play.emit(ActionGivenUp, M6, { actor: id, action: declared.action }, [declared.seq]);
}
