import { type Fight, inWords, normalizeId, type Ruleset, rulesetNamed, RULESETS, suggestName } from '#engine';
import { invalid } from '#input';
import type { SimulationInput } from './input.js';

export interface Variant {
  readonly fight: Fight;
  readonly notes: readonly string[];
}

function known(typed: string, path: string): Ruleset {
  const ruleset = rulesetNamed(typed);
  if (ruleset) return ruleset;
  throw invalid(
    path,
    `There is no ruleset "${typed}". ${suggestName(
      typed,
      RULESETS.map(({ id }) => id),
    )}`,
  );
}

const has = ({ options }: Ruleset, typed: string): boolean =>
  options.some(({ id }) => normalizeId(id) === normalizeId(typed));

/** A fight under another ruleset or other options. Those of its own options that the other ruleset lacks are dropped. */
export function variantOf(fight: Fight, changes: Pick<SimulationInput, 'ruleset' | 'options'>): Variant {
  const own = known(fight.ruleset, 'fight.ruleset');
  const ruleset = changes.ruleset === undefined ? own : known(changes.ruleset, 'ruleset');
  const given = Object.entries(fight.options ?? {});
  const dropped = given.map(([name]) => name).filter((name) => has(own, name) && !has(ruleset, name));
  const kept = given.filter(([name]) => !dropped.includes(name));
  const options = new Map(
    [...kept, ...Object.entries(changes.options ?? {})].map((entry) => [normalizeId(entry[0]), entry]),
  );
  return {
    fight: { ...fight, ruleset: ruleset.id, options: Object.fromEntries(options.values()) },
    notes: dropped.length > 0 ? [`Left out, as no option of the ${ruleset.id} rules: ${inWords(dropped)}.`] : [],
  };
}
