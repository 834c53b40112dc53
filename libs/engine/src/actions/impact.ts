import { setCondition } from '../combatants/conditions.js';
import { C15, CONDITION_NUMBERS } from '../combatants/effects.js';
import { applyDamage } from '../combatants/hit-points.js';
import type { ConditionTraits, Effect } from '../commands/fight.js';
import type { Combatant, Condition } from '../state/combat-state.js';
import { asJudgedInStep } from '../state/combatant-status.js';
import type { Combat, Decision } from '../state/ruleset.js';

/** The hit points by which "still up" is judged, for a target that is about to take this damage. */
export const hpAfter = (combat: Combat, target: Combatant, damage: number): number =>
  asJudgedInStep(combat, target).hp - damage;

type Lasting = Pick<Condition, 'until'> & ConditionTraits;

const traitsKey = (one: Lasting): string => [one.helpless, ...CONDITION_NUMBERS.map((field) => one[field])].join();

/** Whether one condition outlasts another. Their traits settle a tie, so that the order of entry does not. */
function outlasts(one: Lasting, other: Lasting): boolean {
  const [own, theirs] = [one.until ?? Infinity, other.until ?? Infinity];
  return own === theirs ? traitsKey(one) > traitsKey(other) : own > theirs;
}

/** A target that an effect takes hold of, with its hit points after the entry's damage. */
export interface Affected {
  readonly id: string;
  readonly hp: number;
}

/** Sets the effect of a weapon or spell on those who are still up and did not save. */
export function applyEffect(
  decision: Decision,
  actor: Combatant,
  { id: means, effect }: { readonly id: string; readonly effect?: Effect },
  affected: readonly Affected[],
): void {
  if (!effect) return;
  if ('slays' in effect) {
    for (const { id: target, hp: amount } of affected)
      applyDamage(decision, C15, { target, amount, by: actor.id, with: means, slain: true });
    return;
  }
  const { combat } = decision;
  const isFromThisStep = (target: Combatant, had: Condition): boolean =>
    combat.step.simultaneous &&
    !asJudgedInStep(combat, target).conditions.some(
      ({ name, seq, until }) => name === had.name && seq === had.seq && until === had.until,
    );
  setCondition(
    decision,
    affected.map(({ id }) => id),
    effect,
    {
      rule: C15,
      by: actor.id,
      rounds: { maker: actor },
      keeps: (target, had, given) => isFromThisStep(target, had) && outlasts(had, given),
    },
  );
}
