import { distance } from 'fastest-levenshtein';
import { inWords } from './wording.js';

/** The form in which two spellings of one name are equal. */
export const normalizeId = (name: string): string => name.normalize('NFC').trim().toLowerCase();

/** The one of `names` that `typed` spells, in any letter case. */
export function matchName<T extends string>(typed: string, names: readonly T[]): T | undefined {
  if (names.includes(typed as T)) return typed as T;
  const wanted = normalizeId(typed);
  return names.find((name) => normalizeId(name) === wanted);
}

/** A sentence that offers the nearest of `names` for a mistyped one, or lists them if none is near. */
export function suggestName(typed: string, names: readonly string[]): string {
  if (names.length === 0) return 'There is none to choose from.';
  const wanted = normalizeId(typed).slice(0, 100);
  const distances = names.map((name) => distance(wanted, normalizeId(name)));
  const least = Math.min(...distances);
  const nearest = names[distances.indexOf(least)];
  if (least <= Math.max(2, wanted.length / 2) || names.length > 12) return `Did you mean "${nearest}"?`;
  return `Use ${inWords(names, 'or')}.`;
}

/** Whether `typed` looks like a slip of the finger for `name`. */
export const isTypo = (typed: string, name: string): boolean =>
  name.length > 4 && distance(normalizeId(typed), normalizeId(name)) <= 1;
