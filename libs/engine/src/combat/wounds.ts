import { defineEvent } from './fact.js';
import type { Decision } from './play.js';
import { updateCombatant, updateStep } from './revising.js';
import { type Modifier, type Roll, describeSum } from './rolls.js';
import { rule, type Rule } from './rule.js';
import { combatantById } from './state.js';

export const C5 = rule(
  'C5†',
  "**Damage.** A hit deals the weapon's damage dice + `damageBonus` + the ruleset's modifiers, at least 1. A " +
    "weapon's own `damage` replaces the ruleset's dice. At 0 hp or less a combatant is down; hp goes below 0. " +
    'Healing stops at `maxHp`, and stands a combatant up once hp is above 0; it acts again from the next step ' +
    'that opens with a place for it.',
);

const WOUNDS_REMEMBERED = 4;

export interface Harm {
  readonly target: string;
  readonly amount: number;
  /** Who dealt it; absent if the referee did. */
  readonly by?: string;
  /** The weapon, spell or breath. */
  readonly with?: string;
  readonly roll?: Roll;
  readonly modifiers?: readonly Modifier[];
  readonly saved?: boolean;
}

const hpLeft = (hp: number | undefined): string => (hp === undefined ? '' : `, and is at ${hp} hp`);

export const DamageDealt = defineEvent<Harm & { hp?: number }>('DamageDealt', {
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

type Mending = Pick<Harm, 'target' | 'amount' | 'by' | 'with'>;

export const Healed = defineEvent<Mending & { hp?: number }>('Healed', {
  describe: ({ target, amount, hp }) => `${target} regains ${amount === undefined ? 'some' : amount} hp${hpLeft(hp)}.`,
  apply(combat, { target, amount, by }) {
    const healed = updateCombatant(combat, target, ({ hp }) => ({ hp: hp + amount }));
    if (by === undefined) return healed;
    const mended = new Map(combat.step.mended).set(target, (combat.step.mended.get(target) ?? 0) + amount);
    return updateStep(healed, { mended });
  },
});

export const CombatantDowned = defineEvent<{ target: string; by?: string }>('CombatantDowned', {
  describe: ({ target }) => `${target} is down.`,
});

export const CombatantStoodUp = defineEvent<{ target: string }>('CombatantStoodUp', {
  describe: ({ target }) => `${target} is up again.`,
});

export function applyDamage(play: Decision, source: Rule, harm: Harm): void {
  const { target, amount, by } = harm;
  const { hp, wounds } = combatantById(play.combat, target);
  play.emit(DamageDealt, source, { hp: hp - amount, ...harm });
  if (hp > 0 && hp <= amount) play.emit(CombatantDowned, C5, by === undefined ? { target } : { target, by }, wounds);
}

export function applyHealing(play: Decision, source: Rule, mending: Mending): void {
  const { hp, sheet } = combatantById(play.combat, mending.target);
  const amount = Math.max(0, Math.min(mending.amount, sheet.maxHp - hp));
  play.emit(Healed, source, { hp: hp + amount, ...mending, amount });
  if (hp <= 0 && hp + amount > 0) play.emit(CombatantStoodUp, C5, { target: mending.target });
}
