import type { Tables } from './ruleset-document.js';

type MonsterAttack = NonNullable<Tables['monsterAttack']>;

const rows = (...upTo: number[]): MonsterAttack => upTo.map((hitDice, bonus) => ({ upTo: hitDice, bonus }));

/** Delving Deeper's bonuses, from 0. Above one hit die, what is added to the dice makes no difference. */
export const DELVING_DEEPER_MONSTER_ATTACK = rows(1, 1.5, 2.5, 3.5, 5.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12);

/** The attack bonus of a monster whose stat block gives none. Hit dice with a plus count as half a die more. */
export function monsterAttackBonus({ monsterAttack = DELVING_DEEPER_MONSTER_ATTACK }: Tables, hitDice: number): number {
  return (monsterAttack.find(({ upTo }) => hitDice <= upTo) ?? monsterAttack.at(-1))?.bonus ?? 0;
}
