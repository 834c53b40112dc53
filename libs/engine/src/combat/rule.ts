import type { Combat } from './state.js';

export interface Rule {
  readonly id: string;
  readonly title: string;
  /** In Markdown. A † marks the rest of its sentence as our ruling. */
  readonly text: string;
  /** The whole rule is our ruling on a point that the source leaves open. */
  readonly ruling: boolean;
}

/** `id` may end in †; `text` opens with its title in bold. */
export function rule(id: string, text: string): Rule {
  const title = /\*\*(.+?)\.?\*\*/.exec(text)?.[1] ?? id;
  return { id: id.replace('†', ''), title, text, ruling: id.endsWith('†') };
}

export type OptionValue = boolean | string | number;

export interface Option<V extends OptionValue = OptionValue> {
  readonly id: string;
  readonly rule: Rule;
  readonly about: string;
  /** The first is the default. An option whose default is a number takes any number from 0 up. */
  readonly values: readonly [V, ...V[]];
  of(combat: Pick<Combat, 'options'>): V;
}

export function option<V extends OptionValue>(
  id: string,
  source: Rule,
  values: readonly [V, ...V[]],
  about: string,
): Option<V> {
  return { id, rule: source, about, values, of: (combat) => (combat.options[id] ?? values[0]) as V };
}
