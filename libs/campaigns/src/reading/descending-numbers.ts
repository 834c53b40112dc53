import { descendingFrom, type OptionValues } from '#engine';
import type { CharacterSheet, Settings } from '../state/events.js';
import { rulesetOf } from '../state/overrides.js';

/** A sheet's armour class and THAC0, if the campaign's table reads the descending scale. */
export function descendingNumbers(
  { ruleset, armour, options }: Settings,
  { ac = 0, descendingAc, attackBonus = 0, thac0 }: CharacterSheet,
): { descendingAc: number; thac0: number } | undefined {
  const base = descendingFrom({
    armour,
    options: { ...rulesetOf(ruleset)?.document.options, ...options } as OptionValues,
  });
  if (base === undefined) return undefined;
  return { descendingAc: descendingAc ?? base - ac, thac0: thac0 ?? base - attackBonus };
}
