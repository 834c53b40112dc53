import { pick, uniqBy } from 'es-toolkit';
import { type ConditionSpec, normalizeId } from '#engine';
import type { ChangeEvent, CharacterSheet } from './events.js';
import type { CharacterStatus } from './schemas.js';
import { spendSlots, spendUses, usesAfterEdit, withSlotsLeft, withUsesLeft } from './supplies.js';

/** A character's sheet and status at one moment. */
export interface Standing extends CharacterStatus {
  readonly sheet: CharacterSheet;
}

export const BLANK_STATUS: CharacterStatus = {
  hp: 0,
  spent: {},
  dead: false,
  uses: {},
  conditions: [],
  xp: 0,
  coins: 0,
};

export const statusOf = (one: CharacterStatus): CharacterStatus =>
  pick(one, Object.keys(BLANK_STATUS) as (keyof CharacterStatus)[]);

export function withoutConditions(conditions: readonly ConditionSpec[], names: readonly string[]): ConditionSpec[] {
  const gone = names.map(normalizeId);
  return conditions.filter(({ name }) => !gone.includes(normalizeId(name)));
}

export const conditionNames = (conditions: readonly ConditionSpec[] = []): string[] =>
  conditions.map(({ name }) => name);

/** A new condition takes the place of any with its name. */
export const withConditions = (
  conditions: readonly ConditionSpec[],
  added: readonly ConditionSpec[],
): ConditionSpec[] =>
  uniqBy([...withoutConditions(conditions, conditionNames(added)), ...added], ({ name }) => normalizeId(name));

const FOR_THE_LIVING: readonly ChangeEvent['type'][] = [
  'CharacterRested',
  'RestMissed',
  'CharacterHealed',
  'SpellUsed',
];

function hpAfter(was: Standing, { type, data: { sheet = was.sheet, hp, gain } }: ChangeEvent): number {
  if (hp !== undefined) return hp;
  if (gain !== undefined) return was.hp + gain;
  if (type === 'CharacterRaised') return Math.max(1, was.hp);
  return type === 'LevelChanged' && !was.dead ? was.hp + Math.max(0, sheet.maxHp - was.sheet.maxHp) : was.hp;
}

/** Applies a change between fights. The roster and the replay of a history both use this, so they cannot disagree. */
export function afterChange(was: Standing, event: ChangeEvent): Standing {
  const { type, data } = event;
  if (was.dead ? FOR_THE_LIVING.includes(type) : type === 'CharacterRaised') return was;
  const { sheet = was.sheet, spent = was.spent, dead = was.dead, conditions = was.conditions } = data;
  const { xp = was.xp, coins = was.coins, xpGain = 0, coinGain = 0 } = data;
  const cast = data.cast === undefined ? {} : { [data.cast]: 1 };
  return {
    sheet,
    hp: Math.min(sheet.maxHp, hpAfter(was, event)),
    spent: spendSlots(sheet, withSlotsLeft(sheet, spent, data.slots), cast),
    uses: spendUses(sheet, withUsesLeft(sheet, usesAfterEdit(was.sheet, sheet, was.uses), data.uses), cast),
    dead,
    conditions: withConditions(withoutConditions(conditions, data.cured ?? []), data.afflicted ?? []),
    xp: xp + xpGain,
    coins: coins + coinGain,
  };
}
