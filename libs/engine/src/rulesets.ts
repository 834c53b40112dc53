import { fold, type Ruleset } from './combat/index.js';
import { phased } from './phased/index.js';
import { segments } from './segments/index.js';

export const RULESETS: readonly Ruleset[] = [phased, segments];

export const rulesetNamed = (typed: string): Ruleset | undefined => RULESETS.find(({ id }) => id === fold(typed));
