import {
  C1,
  type Combat,
  decide,
  evolve,
  type GameEvent,
  idsOf,
  listOf,
  membersOf,
  type Refusal,
  type DecisionContext,
} from '../combat/index.js';
import type { Intent } from './intents.js';
import { comparePlaces, placeOf } from './step-key.js';

/** A stretch of the fight as it has been decided again. */
export interface Stretch {
  readonly from: Combat;
  readonly events: readonly GameEvent[];
}

/** The last state before play went past the intent's place, if it did. */
function lastChance(played: readonly Stretch[], ahead: Stretch, { step }: Intent): Combat | undefined {
  const isPast = (combat: Combat): boolean => comparePlaces(placeOf(combat), step) > 0;
  const stretch = isPast(ahead.from) ? played.findLast(({ from }) => !isPast(from)) : ahead;
  let combat = stretch?.from;
  for (const event of stretch?.events ?? []) {
    const next = evolve(combat as Combat, event);
    if (isPast(next)) return combat;
    combat = next;
  }
  return undefined;
}

/**
 * Why an entry's step never opens: what the rules would have against it even if it did, or else just that.
 * `ahead` runs from the present state over the steps that were passed in search of it.
 */
export function whyNever(played: readonly Stretch[], ahead: Stretch, intent: Intent, dice: DecisionContext): Refusal {
  const { round, phase, place } = intent.step;
  const then = ahead.from.ended ? ahead.from : lastChance(played, ahead, intent);
  if (then && (then.ended || then.round === round)) {
    const actors = 'actor' in intent.command ? listOf(intent.command.actor) : [];
    const next = idsOf(actors.flatMap((id) => membersOf(then, id)));
    const step = { ...then.step, phase, place, next, count: null, simultaneous: false };
    const decision = decide({ ...then, step }, intent.command, dice);
    if ('refusal' in decision && !('needs' in decision.refusal)) return decision.refusal;
  }
  return {
    kind: 'rule',
    rule: C1.id,
    detail: `Its step, in the ${phase} phase of round ${round}, never opens (${C1.id}).`,
  };
}
