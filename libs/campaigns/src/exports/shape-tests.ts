import { isId } from '#combats';
import { isRecord } from '#input';

/** Tests of what an imported line holds. Unlike typed input, it must be exactly as it was written. */

export type Test = (value: unknown) => boolean;

export const isCount: Test = (value) => Number.isSafeInteger(value) && (value as number) >= 0;

export const isLogId: Test = (value) => typeof value === 'string' && isId(value);

export const maybe =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

export const listOf =
  (test: Test, least = 0): Test =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.every(test);

/** The first field that fails its test, or has none. */
export const misfit = (value: Record<string, unknown>, fields: Record<string, Test>): string | undefined =>
  Object.keys(fields).find((field) => !fields[field]?.(value[field])) ??
  Object.keys(value).find((field) => !Object.hasOwn(fields, field));

export const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    isRecord(value) && misfit(value, fields) === undefined;
