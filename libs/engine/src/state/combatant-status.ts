import { rule } from '../rules/rule.js';
import type { Combatant, RulesetState } from './combat-state.js';
import type { Combat } from './ruleset.js';

export const C3 = rule(
  'C3†',
  '**Simultaneous steps.** Who may act, who may be targeted, armour class, penalties and who has been attacked ' +
    'are all judged as they stood when the step opened, so the order of entry never changes the result: someone ' +
    'felled in the step still strikes in it. Healing spells in such a step together restore no more than was ' +
    'missing when it opened. Joining, leaving and switching sides count at once, as does everything in any other ' +
    'step. The only exceptions are in C18, M10, M12 and P11.',
);

export const isUp = (one: Pick<Combatant, 'hp' | 'left'>): boolean => one.hp > 0 && !one.left;

export const isHelpless = (one: Combatant): boolean => one.conditions.some(({ helpless }) => helpless);

/** Whether a combatant could take a step that opened now. */
export const isAble = (one: Combatant): boolean => isUp(one) && !one.switchedSides && !isHelpless(one);

/**
 * A combatant as it stood when a simultaneous step opened, or else as it is. `left`, `side` and `switchedSides` count
 * at once, so read those from the combatant itself.
 */
export function asJudgedInStep<S extends RulesetState>(combat: Combat<S>, one: Combatant<S>): Combatant<S> {
  return combat.step.simultaneous ? (combat.step.opened[one.index] ?? one) : one;
}

export const isUpInStep = (combat: Combat, one: Combatant): boolean => !one.left && asJudgedInStep(combat, one).hp > 0;

export const isAbleInStep = (combat: Combat, one: Combatant): boolean =>
  isUpInStep(combat, one) && !one.switchedSides && !isHelpless(asJudgedInStep(combat, one));

/** The most that a healing spell can restore now. */
export function healableHp(combat: Combat, target: Combatant): number {
  const missing = target.sheet.maxHp - target.hp;
  if (!combat.step.simultaneous) return missing;
  const missingAtOpening = target.sheet.maxHp - asJudgedInStep(combat, target).hp;
  return Math.min(missing, missingAtOpening - (combat.step.healed.get(target.id) ?? 0));
}

/** The sides that have anyone up. */
export function sidesUp(combat: Combat): string[] {
  const up = new Set<string>();
  for (const one of combat.combatants) if (isUp(one)) up.add(one.side);
  return combat.sides.filter((side) => up.has(side));
}
