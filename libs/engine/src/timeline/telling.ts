import type { GameEvent } from '../combat/index.js';
import { RULESETS } from '../rulesets.js';
import { REVISION_FACTS } from './revisions.js';

const FACTS = new Map(
  [...RULESETS.flatMap(({ facts }) => [...facts.values()]), ...REVISION_FACTS].map((kind) => [kind.type, kind]),
);

export const EVENT_TYPES: readonly string[] = [...FACTS.keys()];

/** An event as a sentence, made from its data. */
export const tell = ({ type, data }: GameEvent): string => FACTS.get(type)?.tell(data) ?? type;

/** Whether an event is bookkeeping, which the telling of a fight leaves out. */
export const isQuiet = ({ type }: Pick<GameEvent, 'type'>): boolean => FACTS.get(type)?.quiet === true;
