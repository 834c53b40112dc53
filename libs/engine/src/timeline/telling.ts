import type { GameEvent } from '../combat/index.js';
import { RULESETS } from '../rulesets.js';
import { REVISION_FACTS } from './revisions.js';

const FACTS = new Map(
  [...RULESETS.flatMap(({ events }) => [...events.values()]), ...REVISION_FACTS].map((kind) => [kind.type, kind]),
);

export const EVENT_TYPES: readonly string[] = [...FACTS.keys()];

/** An event as a sentence, made from its data. */
export const describeEvent = ({ type, data }: GameEvent): string => FACTS.get(type)?.describe(data) ?? type;

/** Whether an event is bookkeeping, which the telling of a fight leaves out. */
export const isBookkeeping = ({ type }: Pick<GameEvent, 'type'>): boolean => FACTS.get(type)?.bookkeeping === true;
