import type { Rule } from './rule.js';

export type OptionValue = boolean | string | number;

export interface Option<V extends OptionValue = OptionValue> {
  readonly id: string;
  readonly rule: Rule;
  readonly about: string;
  /** The first value is the default. An option whose default is a number takes any number from 0 up. */
  readonly values: readonly [V, ...V[]];
  of(combat: { readonly options: Readonly<Record<string, OptionValue>> }): V;
}

export function option<V extends OptionValue>(
  id: string,
  source: Rule,
  values: readonly [V, ...V[]],
  about: string,
): Option<V> {
  return { id, rule: source, about, values, of: (combat) => (combat.options[id] ?? values[0]) as V };
}
