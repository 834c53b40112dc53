import type { Ruleset } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';
import { defineRuleset } from './common-rules.js';
import { maneuver } from './maneuver/procedure.js';
import { phased } from './phased/procedure.js';
import { segments } from './segments/procedure.js';

export const RULESETS: readonly Ruleset[] = [defineRuleset(phased), defineRuleset(maneuver), defineRuleset(segments)];

export const rulesetNamed = (typed: string): Ruleset | undefined =>
  RULESETS.find(({ id }) => id === normalizeId(typed));
