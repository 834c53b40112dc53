import { CORRECTION_EVENTS } from '../log/correction-events.js';
import { RULESETS } from '../rulesets/shipped-rulesets.js';
import type { GameEvent } from '../state/game-event.js';

const EVENTS = new Map(
  [...RULESETS.flatMap(({ events }) => [...events.values()]), ...CORRECTION_EVENTS].map((kind) => [kind.type, kind]),
);

export const EVENT_TYPES: readonly string[] = [...EVENTS.keys()];

/** An event as a sentence, made from its data. */
export const describeEvent = ({ type, data }: GameEvent): string => EVENTS.get(type)?.describe(data) ?? type;

/** Whether an event only keeps the state in order, so that a replay for people leaves it out. */
export const isBookkeeping = ({ type }: Pick<GameEvent, 'type'>): boolean => EVENTS.get(type)?.bookkeeping === true;
