import { type Fight, inWords, normalizeId, type Ruleset, rulesetNamed, RULESETS, suggestName } from '#engine';
import { invalid } from '#input';
import type { SimulationInput } from './simulation-input.js';

export interface Variant {
  readonly fight: Fight;
  readonly notes: readonly string[];
}

function requireRuleset(name: string, path: string): Ruleset {
  const ruleset = rulesetNamed(name);
  if (ruleset) return ruleset;
  const ids = RULESETS.map(({ id }) => id);
  throw invalid(path, `There is no ruleset "${name}". ${suggestName(name, ids)}`);
}

const hasOption = ({ options }: Ruleset, name: string): boolean =>
  options.some(({ id }) => normalizeId(id) === normalizeId(name));

/** A fight under another ruleset or other options. Options that the other ruleset lacks are dropped. */
export function applyVariant(fight: Fight, changes: Pick<SimulationInput, 'ruleset' | 'options'>): Variant {
  const own = requireRuleset(fight.ruleset, 'fight.ruleset');
  const ruleset = changes.ruleset === undefined ? own : requireRuleset(changes.ruleset, 'ruleset');
  const given = Object.entries(fight.options ?? {});
  const dropped = given.map(([name]) => name).filter((name) => hasOption(own, name) && !hasOption(ruleset, name));
  const kept = given.filter(([name]) => !dropped.includes(name));
  const options = new Map(
    [...kept, ...Object.entries(changes.options ?? {})].map((entry) => [normalizeId(entry[0]), entry]),
  );
  return {
    fight: { ...fight, ruleset: ruleset.id, options: Object.fromEntries(options.values()) },
    notes: dropped.length > 0 ? [`Left out, as no option of the ${ruleset.id} rules: ${inWords(dropped)}.`] : [],
  };
}
