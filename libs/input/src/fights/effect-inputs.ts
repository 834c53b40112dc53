import { isString } from 'class-validator';
import { type ConditionSpec, parseDice, SAVE_KINDS, type SaveKind } from '#engine';
import { Optional, Required } from '../validation/input-class.js';
import { isRecord, normalizeKey, type ValueType } from '../validation/value-type.js';
import * as is from '../validation/is.js';

const isDiceRoll = (value: unknown): boolean => isString(value) && Boolean(parseDice(value)?.count);

/** A whole number, or dice to roll for it. */
export function numberOrDice(least?: number): ValueType {
  const whole = is.whole(least);
  return is.either(isDiceRoll, is.dice, whole, `${whole.expected}, or ${is.dice.expected}`);
}

/** Other words for the kinds of save. */
const SAVE_ALIASES = new Map<string, SaveKind>([
  ['poison', 'death'],
  ['wand', 'wands'],
  ['spell', 'spells'],
]);

const kindOf = (typed: string): string => SAVE_ALIASES.get(normalizeKey(typed)) ?? typed;

const listedKind = is.oneOf([...SAVE_KINDS, 'poison']);

export const saveKind: ValueType = {
  ...listedKind,
  normalize: (value, at) => listedKind.normalize(isString(value) ? kindOf(value) : value, at),
};

export class SavesInput {
  @Optional(is.whole(), 'Against death and poison. It may be given as poison.') death?: number;
  @Optional(is.whole(), 'Against wands.') wands?: number;
  @Optional(is.whole(), 'Against paralysis and turning to stone.') paralysis?: number;
  @Optional(is.whole(), 'Against breath.') breath?: number;
  @Optional(is.whole(), 'Against spells.') spells?: number;
}

const savesFields = is.object(SavesInput);

const savesByKind: ValueType = {
  ...savesFields,
  normalize(value, at) {
    const byKind = new Map<string, unknown>();
    for (const [typed, number] of Object.entries(value as object)) {
      const kind = kindOf(typed);
      if (byKind.has(kind) && byKind.get(kind) !== number) at.child(kind).addError('is given twice. Keep one.');
      byKind.set(kind, number);
    }
    return savesFields.normalize(Object.fromEntries(byKind), at);
  },
};

export const saves = is.either(
  isRecord,
  savesByKind,
  is.whole(),
  'a whole number, or an object with one for each kind',
);

/** The fields of anything that allows a save. */
export class SaveAllowingInput {
  @Optional(saveKind, 'The kind of save that each target makes.') save?: SaveKind;
  @Optional(is.whole(), "Added to the targets' saves.") saveModifier?: number;
}

export class ConditionSpecInput implements ConditionSpec {
  @Required(is.id, 'The name of the condition.') name!: string;
  @Optional(numberOrDice(1), 'How long it lasts, counting this round; by default until it is cleared.')
  rounds?: number | string;
  @Optional(is.flag, 'It keeps its bearer from acting.') helpless?: boolean;
  @Optional(is.whole(), "Added to its bearer's attack rolls.") attackBonus?: number;
  @Optional(is.whole(), "Added to the damage of its bearer's weapons.") damageBonus?: number;
  @Optional(is.whole(), 'Makes its bearer harder to hit, on either armour scale.') acBonus?: number;
  @Optional(is.whole(), "Added to its bearer's saves.") saveBonus?: number;
  @Optional(is.whole(), "Added to its bearer's morale.") moraleBonus?: number;
  @Optional(numberOrDice(0), 'Damage that is due in each later round.') ongoingDamage?: number | string;
  @Optional(numberOrDice(0), 'Healing that is due in each later round.') ongoingHeal?: number | string;
}

const conditionFields = is.object(ConditionSpecInput);

/** A condition. A bare name is one that carries no numbers. */
export const condition: ValueType = {
  ...conditionFields,
  schema: { anyOf: [conditionFields.schema, is.id.schema] },
  normalize: (value, at) => conditionFields.normalize(isString(value) ? { name: value } : value, at),
};

const onlyTrue: ValueType = { ...is.flag, expected: 'true', accepts: (value) => value === true };

export class SlayingInput {
  @Required(onlyTrue, 'It brings its target to 0 hp.') slays!: true;
}

const slays = (value: unknown): boolean =>
  isRecord(value) && Object.keys(value).some((key) => normalizeKey(key) === 'slays');

export const effect = is.either(slays, is.object(SlayingInput), condition, 'a condition, or {slays: true}');
