import { isArray, isString } from 'class-validator';
import { LIMITS } from '#engine';
import * as is from '../validation/is.js';
import { isAbsent, normalizeKey, type ValueType } from '../validation/value-type.js';
import { numberOrDice } from './effect-inputs.js';

const oneHp = numberOrDice();

const CURRENT_OF_MAX = /^(-?\d{1,7}) ?(?:\/|of) ?(\d{1,7})$/;

/** Turns `hp: 9/14`, as a character sheet has it, into `hp` and `maxHp`. */
function spread(fields: Record<string, unknown>): Record<string, unknown> {
  const keyOf = (name: string): string =>
    Object.keys(fields).find((key) => normalizeKey(key) === normalizeKey(name)) ?? name;
  const hp = fields.hp ?? fields[keyOf('hp')];
  const [, current, most] = (isString(hp) && CURRENT_OF_MAX.exec(hp.trim())) || [];
  if (most === undefined) return fields;
  const maxHp = fields[keyOf('maxHp')];
  if (!isAbsent(maxHp) && Number(maxHp) !== Number(most)) return fields;
  return { ...fields, [keyOf('hp')]: current, [keyOf('maxHp')]: most };
}

/** Hit points that are known, as a character's are. */
export const fixedHitPoints: ValueType = { ...is.whole(), spread };

export const hitPoints: ValueType = {
  ...is.either(
    isArray,
    is.listOf(oneHp, { least: 1, most: LIMITS.combatants }),
    oneHp,
    `a whole number, or ${is.dice.expected}`,
  ),
  spread,
};
