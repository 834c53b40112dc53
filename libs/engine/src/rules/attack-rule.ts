import { numberOption, option, type OptionValues } from './option.js';
import { rule } from './rule.js';

export const C4 = rule(
  'C4†',
  "**Attacks.** An attack or shot hits if d20 + `attackBonus` + the weapon's `toHit` + the ruleset's modifiers " +
    "+ the command's `modifier` reaches the target's `ac`. Its target must be up, and someone else. Descending " +
    'armour class converts as `ac = {armourBase} - descendingAc`, and `attackBonus = {armourBase} - thac0`. Option `naturals` ' +
    '(`false`, `true`): a 1 always misses and a 20 always hits.',
);

export const naturals = option<boolean>(
  'naturals',
  C4,
  [false, true],
  'A natural 1 always misses and a 20 always hits.',
);

export const armourBase = numberOption(
  'armourBase',
  C4,
  19,
  [0, 100],
  'What descending armour class and THAC0 are taken from.',
);

/** What armour class and THAC0 are subtracted from, if the table reads the descending scale. */
export const descendingFrom = (combat: {
  readonly armour?: string;
  readonly options: OptionValues;
}): number | undefined => (combat.armour === 'descending' ? armourBase.of(combat) : undefined);
