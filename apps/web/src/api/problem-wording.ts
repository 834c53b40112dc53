import { upperFirst } from 'es-toolkit';
import { camelToWords } from '../utils/format.js';
import type { ProblemExtras } from './types.js';

/** A failed request, or a mistake that the page has found itself. */
export interface Failure {
  readonly message: string;
  readonly extras?: ProblemExtras;
}

export type InputError = NonNullable<ProblemExtras['errors']>[number];

/** A mistake in the field with this name, for a form's `error`. */
export const fieldFailure = (path: string, message: string): Failure => ({
  message,
  extras: { errors: [{ path, message }] },
});

/** The API's field names that a referee would not say. */
const FIELD_WORDS = new Map([
  ['id', 'name'],
  ['hp', 'hit points'],
  ['maxHp', 'full hit points'],
  ['ac', 'armour class'],
  ['descendingAc', 'armour class'],
  ['thac0', 'THAC0'],
  ['count', 'number'],
  ['seq', 'entry'],
  ['actor', 'who acts'],
  ['override', 'reason'],
]);

/** Turns `sides.0.combatants.1.hp` into "Side 1, combatant 2, hit points". */
export function pathInWords(path: string): string {
  const parts = path.replace(/^\d+\./, '').matchAll(/([^.]+)(?:\.(\d+)(?![^.]))?/g);
  const words = [...parts].map(([, field = '', index]) => {
    const word = FIELD_WORDS.get(field) ?? camelToWords(field);
    return index === undefined ? word : `${word.replace(/s$/, '')} ${Number(index) + 1}`;
  });
  return upperFirst(words.join(', '));
}

/** The server's message about one field, with `subject` in place of the field's path. */
export function inputErrorInWords({ path, message }: InputError, subject = pathInWords(path)): string {
  return path !== '' && message.startsWith(`${path} `) ? subject + message.slice(path.length) : message;
}

export function failureInWords({ message, extras }: Failure): string {
  return extras?.errors?.map((error) => inputErrorInWords(error)).join(' ') ?? message;
}
