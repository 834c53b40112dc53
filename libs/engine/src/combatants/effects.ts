import { compact } from 'es-toolkit';
import { CONDITION_BONUSES, type ConditionBonus, type ConditionTraits } from '../commands/fight.js';
import type { Modifier } from '../dice/modifiers.js';
import { rule } from '../rules/rule.js';
import type { Combatant } from '../state/combat-state.js';
import { asJudgedInStep } from '../state/combatant-status.js';
import type { Combat } from '../state/ruleset.js';
import { describeAcBonus, type ReadingContext } from '../text/reading-context.js';
import { signed } from '../text/wording.js';

export const C15 = rule(
  'C15†',
  '**Effects.** A condition may carry `attackBonus`, `damageBonus` (on weapons), `acBonus`, `saveBonus` and ' +
    '`moraleBonus`, which count while it lasts. Those of different names add up; the same name replaces. `rounds` ' +
    "may be dice, rolled once for all who are affected. A weapon's or spell's `effect` is such a condition, set on " +
    'each target that it hits or is cast at, that is still up after the damage, and that does not save. ' +
    '`effect: {slays: true}` brings that target to 0 hp instead. A weapon with `damage: none` has only its effect. A ' +
    'combatant may enter with `conditions`, which count as set then. In a simultaneous step, a condition that is set ' +
    'or cleared counts from the next step; of two effects of one name the longer stays; and "still up" and `slays` ' +
    "go by the target's hp as the step opened, less this entry's damage.",
);

export const CONDITION_NUMBERS = [...CONDITION_BONUSES, 'ongoingDamage', 'ongoingHeal'] as const;

export type ConditionNumbers = Omit<ConditionTraits, 'helpless'>;

/** The numbers that a condition carries, without its other fields. */
export function numbersOf(condition: ConditionTraits): ConditionNumbers {
  const numbers: Record<string, number | string> = {};
  for (const field of CONDITION_NUMBERS) if (condition[field]) numbers[field] = condition[field];
  return numbers;
}

const NO_MODIFIERS: readonly Modifier[] = [];

/** What a combatant's conditions add to one of its numbers in the open step, each with the entry that set it. */
export function conditionModifiers(combat: Combat, one: Combatant, bonus: ConditionBonus): readonly Modifier[] {
  const { conditions } = asJudgedInStep(combat, one);
  if (conditions.length === 0) return NO_MODIFIERS;
  return conditions.flatMap(({ name, seq, [bonus]: value }): Modifier[] =>
    value ? [{ rule: C15.id, code: 'condition', of: name, value, causes: [seq] }] : [],
  );
}

/** The sum of one bonus over the conditions that a combatant has now. */
export const bonusOf = ({ conditions }: Combatant, bonus: ConditionBonus): number =>
  conditions.reduce((sum, condition) => sum + (condition[bonus] ?? 0), 0);

/** The condition of those who have failed a morale check. */
export const BROKEN = 'broken';

export const TONES = ['boon', 'bane', 'neutral'] as const;

/** Whether a condition helps its bearer or harms it. One that does both, or carries no numbers, is neutral. */
export function toneOf(condition: ConditionTraits & { readonly name: string }): (typeof TONES)[number] {
  if (condition.helpless || condition.name === BROKEN) return 'bane';
  const bonuses = CONDITION_BONUSES.map((bonus) => condition[bonus] ?? 0);
  const helps = Boolean(condition.ongoingHeal) || bonuses.some((value) => value > 0);
  const harms = Boolean(condition.ongoingDamage) || bonuses.some((value) => value < 0);
  return helps === harms ? 'neutral' : helps ? 'boon' : 'bane';
}

/** A condition's numbers as phrases, such as "+1 to hit". */
export function describeNumbers(numbers: ConditionNumbers, context: ReadingContext): string[] {
  const { attackBonus, damageBonus, acBonus, saveBonus, moraleBonus, ongoingDamage, ongoingHeal } = numbers;
  return compact([
    attackBonus && `${signed(attackBonus)} to hit`,
    damageBonus && `${signed(damageBonus)} damage`,
    acBonus && `${describeAcBonus(acBonus, context)} AC`,
    saveBonus && `${signed(saveBonus)} to saves`,
    moraleBonus && `${signed(moraleBonus)} morale`,
    ongoingDamage && `${ongoingDamage} damage a round`,
    ongoingHeal && `${ongoingHeal} hp back a round`,
  ]);
}
