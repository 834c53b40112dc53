import { describeSum, type Modifier, type Roll } from '../dice/rolls.js';
import { rule, type Rule } from '../rules/rule.js';
import { combatantById } from '../state/combat-state.js';
import { defineEvent } from '../state/evolve.js';
import type { Decision } from '../state/ruleset.js';
import { updateCombatant, updateStep } from '../state/updates.js';

export const C5 = rule(
  'C5†',
  "**Damage.** A hit deals the weapon's damage dice + `damageBonus` + the ruleset's modifiers, at least 1. A " +
    "weapon's own `damage` replaces the ruleset's dice. At 0 hp or less a combatant is down; hp goes below 0. " +
    'Healing stops at `maxHp`, and stands a combatant up once hp is above 0; it acts again from the next step ' +
    'that opens with a place for it.',
);

const WOUNDS_REMEMBERED = 4;

export interface Damage {
  readonly target: string;
  readonly amount: number;
  /** Who dealt the damage; absent if the referee did. */
  readonly by?: string;
  /** The weapon, spell or breath. */
  readonly with?: string;
  readonly roll?: Roll;
  readonly modifiers?: readonly Modifier[];
  readonly saved?: boolean;
}

const hpLeft = (hp: number | undefined): string => (hp === undefined ? '' : `, and is at ${hp} hp`);

export const DamageDealt = defineEvent<Damage & { hp?: number }>('DamageDealt', {
  describe({ target, amount, roll, modifiers = [], saved, hp }) {
    const sum = roll && roll.count > 0 ? ` ${describeSum(roll, modifiers)}` : '';
    return `${target} ${saved ? 'saves and ' : ''}takes ${amount} damage${sum}${hpLeft(hp)}.`;
  },
  apply: (combat, { target, amount }, seq) =>
    updateCombatant(combat, target, ({ hp, wounds }) => ({
      hp: hp - amount,
      wounds: [...wounds.slice(1 - WOUNDS_REMEMBERED), seq],
    })),
});

type Healing = Pick<Damage, 'target' | 'amount' | 'by' | 'with'>;

export const Healed = defineEvent<Healing & { hp?: number }>('Healed', {
  describe: ({ target, amount, hp }) => `${target} regains ${amount === undefined ? 'some' : amount} hp${hpLeft(hp)}.`,
  apply(combat, { target, amount, by }) {
    const after = updateCombatant(combat, target, ({ hp }) => ({ hp: hp + amount }));
    if (by === undefined) return after;
    const healed = new Map(combat.step.healed).set(target, (combat.step.healed.get(target) ?? 0) + amount);
    return updateStep(after, { healed });
  },
});

export const CombatantDowned = defineEvent<{ target: string; by?: string }>('CombatantDowned', {
  describe: ({ target }) => `${target} is down.`,
});

export const CombatantStoodUp = defineEvent<{ target: string }>('CombatantStoodUp', {
  describe: ({ target }) => `${target} is up again.`,
});

export function applyDamage(decision: Decision, source: Rule, damage: Damage): void {
  const { target, amount, by } = damage;
  const { hp, wounds } = combatantById(decision.combat, target);
  decision.emit(DamageDealt, source, { hp: hp - amount, ...damage });
  if (hp > 0 && hp <= amount)
    decision.emit(CombatantDowned, C5, by === undefined ? { target } : { target, by }, wounds);
}

export function applyHealing(decision: Decision, source: Rule, healing: Healing): void {
  const { hp, sheet } = combatantById(decision.combat, healing.target);
  const amount = Math.max(0, Math.min(healing.amount, sheet.maxHp - hp));
  decision.emit(Healed, source, { hp: hp + amount, ...healing, amount });
  if (hp <= 0 && hp + amount > 0) decision.emit(CombatantStoodUp, C5, { target: healing.target });
}
