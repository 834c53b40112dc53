import { decide, type DecisionContext } from '../decider/decide.js';
import type { Refusal } from '../rules/refusal.js';
import { evolve } from '../state/evolve.js';
import type { GameEvent } from '../state/game-event.js';
import { idsOf, listOf, membersOf } from '../state/lookup.js';
import type { Combat } from '../state/ruleset.js';
import { C1 } from '../turns/steps.js';
import type { PlacedCommand } from './placed-commands.js';
import { comparePlaces, placeOf } from './step-key.js';

/** Some events of the corrected fight, and the state before them. */
export interface PlayedEvents {
  readonly from: Combat;
  readonly events: readonly GameEvent[];
}

/** The last state before play went past the command's place, if it did. */
function lastStateInTime(
  played: readonly PlayedEvents[],
  ahead: PlayedEvents,
  { step }: PlacedCommand,
): Combat | undefined {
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
 * The refusal of an entry whose step no longer opens: the rule that would refuse it even in that step, or else C1.
 * `ahead` runs from the present state over the steps that were skipped in search of its step.
 */
export function whyOrphaned(
  played: readonly PlayedEvents[],
  ahead: PlayedEvents,
  placed: PlacedCommand,
  dice: DecisionContext,
): Refusal {
  const { round, phase, place } = placed.step;
  const then = ahead.from.ended ? ahead.from : lastStateInTime(played, ahead, placed);
  if (then && (then.ended || then.round === round)) {
    const actors = 'actor' in placed.command ? listOf(placed.command.actor) : [];
    const next = idsOf(actors.flatMap((id) => membersOf(then, id)));
    const step = { ...then.step, phase, place, next, count: null, simultaneous: false };
    const decided = decide({ ...then, step }, placed.command, dice);
    if ('refusal' in decided && !('needs' in decided.refusal)) return decided.refusal;
  }
  return {
    kind: 'rule',
    rule: C1.id,
    detail: `Its step, in the ${phase} phase of round ${round}, never opens (${C1.id}).`,
  };
}
