import { normalizeId, suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';
import { reject } from './refusal.js';
import type { Rule } from './rule.js';

export type OptionValue = boolean | string | number;

export type OptionValues = Readonly<Record<string, OptionValue>>;

export interface Option<V extends OptionValue = OptionValue> {
  readonly id: string;
  readonly rule: Rule;
  readonly about: string;
  /**
   * The first value holds under a document that does not have the option, so it must never change. A ruleset's default
   * is in its document.
   */
  readonly values: readonly [V, ...V[]];
  /** The bounds of an option that takes a whole number. Without them, a number option takes any number from 0 up. */
  readonly range?: readonly [number, number];
  of(combat: { readonly options: OptionValues }): V;
}

export function option<V extends OptionValue>(
  id: string,
  source: Rule,
  values: readonly [V, ...V[]],
  about: string,
): Option<V> {
  return { id, rule: source, about, values, of: (combat) => (combat.options[id] ?? values[0]) as V };
}

export const numberOption = (
  id: string,
  source: Rule,
  whenAbsent: number,
  range: readonly [number, number],
  about: string,
): Option<number> => ({ ...option(id, source, [whenAbsent], about), range });

/** What an option takes, such as "a whole number from 1 to 7". */
export function describeValues({ values, range }: Option): string {
  if (range) return `a whole number from ${range[0]} to ${range[1]}`;
  return typeof values[0] === 'number' ? 'a number from 0 up' : inWords(values.map(String), 'or');
}

/** The option's value that `given` spells, if it spells one. */
function parseValue({ values, range }: Option, given: unknown): OptionValue | undefined {
  const typed = normalizeId(typeof given === 'string' ? given : JSON.stringify(given));
  if (typeof values[0] !== 'number') return values.find((value) => normalizeId(String(value)) === typed);
  const number = typed === '' || typed.startsWith('-') ? NaN : Number(typed);
  const fits = range ? Number.isInteger(number) && number >= range[0] && number <= range[1] : Number.isFinite(number);
  return fits ? number : undefined;
}

/** Reads options as people type them. Refuses one that the ruleset lacks, and a value that an option does not take. */
export function parseOptions(
  ruleset: { readonly id: string; readonly options: readonly Option[] },
  given: Readonly<Record<string, unknown>>,
): OptionValues {
  const ids = ruleset.options.map(({ id }) => id);
  const parsed: Record<string, OptionValue> = {};
  for (const [typed, value] of Object.entries(given)) {
    const known =
      ruleset.options.find(({ id }) => normalizeId(id) === normalizeId(typed)) ??
      reject(`options.${typed}`, `The ruleset ${ruleset.id} has no option "${typed}". ${suggestName(typed, ids)}`);
    parsed[known.id] =
      parseValue(known, value) ??
      reject(`options.${known.id}`, `The option ${known.id} takes ${describeValues(known)}.`);
  }
  return parsed;
}
