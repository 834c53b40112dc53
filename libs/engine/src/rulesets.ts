import { fold, type GameEvent, type Ruleset } from './combat/index.js';
import { phased } from './phased/index.js';
import { segments } from './segments/index.js';

export const RULESETS: readonly Ruleset[] = [phased, segments];

export const rulesetNamed = (typed: string): Ruleset | undefined => RULESETS.find(({ id }) => id === fold(typed));

const FACTS = new Map(RULESETS.flatMap(({ facts }) => [...facts]));

/** An event as a sentence, made from its data. */
export const tell = ({ type, data }: GameEvent): string => FACTS.get(type)?.tell(data) ?? type;

/** Whether an event is bookkeeping, which the telling of a fight leaves out. */
export const isQuiet = ({ type }: GameEvent): boolean => FACTS.get(type)?.quiet === true;
