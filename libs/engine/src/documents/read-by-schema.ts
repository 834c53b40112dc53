import { isPlainObject, maxBy } from 'es-toolkit';
import * as z from 'zod';
import { suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';

/** A mistake in a document. `problem` is a sentence without its subject, which is what `path` leads to. */
export interface Mistake {
  readonly path: string;
  readonly problem: string;
  /** The document is past its limit of size. */
  readonly pastLimit?: true;
}

const looseKey = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

const spelled = (typed: string, words: readonly string[]): string | undefined =>
  words.find((word) => looseKey(word) === looseKey(typed));

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const inner = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodReadonly ? inner(schema.unwrap() as z.ZodType) : schema;

const wordsOf = (schema: z.ZodType): string[] =>
  schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral
    ? [...schema._zod.values].filter((value) => typeof value === 'string')
    : schema instanceof z.ZodUnion
      ? (schema.options as z.ZodType[]).flatMap(wordsOf)
      : [];

const takesFields = (schema: z.ZodType): boolean => schema instanceof z.ZodObject || schema instanceof z.ZodRecord;

function describeNumber({ isInt, minValue, maxValue }: z.ZodNumber): string {
  const bounded = Math.abs(minValue ?? Infinity) < 1e9 && Math.abs(maxValue ?? Infinity) < 1e9;
  return `a ${isInt ? 'whole ' : ''}number${bounded ? ` from ${minValue} to ${maxValue}` : ''}`;
}

/** What a schema takes, to end the sentence "… must be". */
function expected(schema: z.ZodType, value: unknown): string {
  if (schema instanceof z.ZodUnion)
    return (schema.options as z.ZodType[]).map((one) => expected(inner(one), value)).join(', or ');
  if (schema instanceof z.ZodNumber) return describeNumber(schema);
  if (schema instanceof z.ZodBoolean) return 'true or false';
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral)
    return inWords([...schema._zod.values].map(String), 'or');
  if (schema instanceof z.ZodArray) return 'a list';
  if (schema instanceof z.ZodObject) {
    const names = Object.keys(schema.shape);
    const needed = names.filter((name) => !(schema.shape[name] as z.ZodType).safeParse(undefined).success);
    return `an object with ${needed.length > 0 ? inWords(needed.map((name) => `\`${name}\``)) : `fields such as ${inWords(names.slice(-3))}`}`;
  }
  if (!(schema instanceof z.ZodString)) return 'an object';
  const issue = schema.safeParse(typeof value === 'string' ? value : '').error?.issues[0];
  if (issue?.code === 'custom' || issue?.code === 'invalid_format') return issue.message;
  return issue?.code === 'too_big' ? `text of at most ${issue.maximum} characters` : 'text';
}

function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return JSON.stringify(typeof value === 'string' && value.length > 64 ? `${value.slice(0, 60)}…` : value);
}

function respell(schema: z.ZodType, value: unknown): unknown {
  if (typeof value === 'number' && schema instanceof z.ZodString) return String(value);
  if (typeof value !== 'string') return value;
  if (schema instanceof z.ZodNumber) return value.trim() === '' ? value : Number(value.replace(/[−–]/, '-')) + 0;
  if (schema instanceof z.ZodBoolean) return FLAGS.get(looseKey(value)) ?? value;
  return spelled(value, wordsOf(schema)) ?? value.trim();
}

/**
 * Reads a value as people type it: fields and words in any letter case, numbers as text, and one item for a list of
 * one. An empty field is left out. Each mistake is added to `mistakes`, and then the result is not to be used.
 */
export function readBySchema(outer: z.ZodType, value: unknown, path: string, mistakes: Mistake[]): unknown {
  const schema = inner(outer);
  const at = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  const complain = (problem: string, where = path): undefined => void mistakes.push({ path: where, problem });

  if (schema instanceof z.ZodArray && value !== null) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    const tooMany = schema.safeParse(items.map(() => null)).error?.issues.find(({ code }) => code === 'too_big');
    if (tooMany?.code === 'too_big') return complain(`has ${items.length} items. The limit is ${tooMany.maximum}.`);
    return items.map((item, index) => readBySchema(schema.element as z.ZodType, item, at(index), mistakes));
  }

  if (isPlainObject(value) && (schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) {
    const shape = schema instanceof z.ZodObject ? (schema.shape as Record<string, z.ZodType>) : undefined;
    const keyType = schema instanceof z.ZodRecord ? (schema.keyType as z.ZodType) : undefined;
    const known = shape ? Object.keys(shape) : wordsOf(keyType!);
    const fields = new Map<string, unknown>();
    for (const [typed, given] of Object.entries(value)) {
      const key = known.length > 0 ? spelled(typed, known) : typed.trim();
      const where = at(typed.slice(0, 64));
      if (key === undefined) complain(`is not known here. ${suggestName(typed, known)}`, where);
      else if (fields.has(key)) complain('is given twice. Keep one.', where);
      else if (key === '__proto__' || keyType?.safeParse(key).error) complain('cannot be used as a name.', where);
      else if (given !== null && given !== undefined) {
        const field = shape?.[key] ?? ((schema as z.ZodRecord).valueType as z.ZodType);
        fields.set(key, readBySchema(field, given, at(key), mistakes));
      }
    }
    for (const [key, field] of Object.entries(shape ?? {}))
      if (!fields.has(key) && !(field instanceof z.ZodOptional)) complain('is missing.', at(key));
    return Object.fromEntries(fields);
  }

  const branches = schema instanceof z.ZodUnion ? (schema.options as z.ZodType[]).map(inner) : [schema];
  if (isPlainObject(value) && branches.some(takesFields)) {
    const fit = (branch: z.ZodType): number =>
      branch instanceof z.ZodObject
        ? Object.keys(value).filter((key) => spelled(key, Object.keys(branch.shape))).length
        : 0;
    return readBySchema(maxBy(branches.filter(takesFields), fit)!, value, path, mistakes);
  }
  for (const branch of branches) {
    const read = respell(branch, value);
    if (branch.safeParse(read).success) return read;
  }
  const hint = typeof value === 'string' && wordsOf(schema).length > 0 ? suggestName(value, wordsOf(schema)) : '';
  return complain(
    `must be ${expected(schema, value)}, not ${describeValue(value)}.${hint.startsWith('Did') ? ` ${hint}` : ''}`,
  );
}
