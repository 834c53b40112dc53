import { normalizeId, type Ruleset } from './combat/index.js';
import { maneuver } from './maneuver/index.js';
import { phased } from './phased/index.js';
import { segments } from './segments/index.js';

export const RULESETS: readonly Ruleset[] = [phased, maneuver, segments];

export const rulesetNamed = (typed: string): Ruleset | undefined =>
  RULESETS.find(({ id }) => id === normalizeId(typed));
