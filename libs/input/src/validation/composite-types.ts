import { isArray, isString } from 'class-validator';
import { LIMITS, normalizeId } from '#engine';
import { AN_OBJECT, type InputClass, readFields } from './input-class.js';
import { namedSchema, schemaOf } from './openapi-schemas.js';
import { id, key as keyType, reference } from './scalar-types.js';
import { isAbsent, isRecord, readValue, truncate, type ValueType } from './value-type.js';

interface ListBounds {
  readonly least?: number;
  readonly most: number;
  /** What is counted, where `most` is one of the product's stated limits: past it the answer is 413. */
  readonly limitOf?: string;
}

/** A list, or one item that stands for a list of one. */
export function listOf(item: ValueType, { least = 0, most, limitOf }: ListBounds): ValueType {
  return {
    schema: { type: 'array', items: item.schema, minItems: least, maxItems: most },
    expected: `a list of ${least > 0 ? `${least} to` : 'at most'} ${most} items`,
    normalize(value, at) {
      if (isAbsent(value) || (isString(value) && value.includes(','))) return value;
      const items: unknown[] = isArray(value) ? value : [value];
      if (items.length <= most) return items.map((one, index) => readValue(item, one, at.child(index)));
      if (limitOf) at.reject(413, `holds ${items.length} ${limitOf}. The limit is ${most}.`);
      return items;
    },
    accepts: (value) => isArray(value) && value.length >= least && value.length <= most,
    advise: (value) => (isString(value) ? 'Put brackets around it: [first, second].' : undefined),
  };
}

/** An object whose keys are ids that users choose. */
export function byId(item: ValueType, most: number = 2 * LIMITS.combatants): ValueType {
  return {
    schema: { type: 'object', additionalProperties: item.schema, maxProperties: most },
    expected: `an object of at most ${most} names, each with ${item.expected}`,
    normalize(value, at) {
      if (!isRecord(value)) return value;
      const keys = Object.keys(value);
      if (keys.length > most) return value;
      const entries = new Map<string, [string, unknown]>();
      for (const key of keys) {
        if (isAbsent(value[key])) continue;
        const path = at.child(truncate(key));
        const name = readValue(keyType, key, path) as string;
        const normalized = normalizeId(name);
        if (entries.has(normalized)) path.addError('is given twice. Keep one.');
        entries.set(normalized, [name, readValue(item, value[key], path)]);
      }
      return Object.fromEntries(entries.values());
    },
    accepts: (value) => isRecord(value) && Object.keys(value).length <= most,
  };
}

/** An object with the fields of an input class. */
export const object = (Input: InputClass): ValueType => ({
  schema: namedSchema(Input.name, () => schemaOf(Input)),
  expected: AN_OBJECT,
  normalize: (value, at) => (isRecord(value) ? readFields(Input, value, at) : value),
  accepts: isRecord,
});

/** A value that is read as `first` where `isFirst` says so, and else as `second`. */
export function either(
  isFirst: (value: unknown) => boolean,
  first: ValueType,
  second: ValueType,
  expected?: string,
): ValueType {
  const typeOf = (value: unknown): ValueType => (isFirst(value) ? first : second);
  return {
    schema: { anyOf: [second.schema, first.schema] },
    expected: expected ?? `${second.expected}, or ${first.expected}`,
    normalize: (value, at) => typeOf(value).normalize(value, at),
    accepts: (value) => typeOf(value).accepts(value),
    advise: (value) => typeOf(value).advise?.(value),
  };
}

export const ids = listOf(reference, { most: LIMITS.combatants });

/** The names of things that one combatant carries. */
export const carried = listOf(id, { most: LIMITS.carried });

/** A combatant, a group or a side, or a list of those. */
export const whom = either(isArray, ids, reference, `an id, or a list of at most ${LIMITS.combatants} ids`);
