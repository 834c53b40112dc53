import type { EventView, ReplayEntry } from '../api/types.js';

/** The log leaves these events out, because they only record the structure of play. */
const STRUCTURAL_EVENTS = new Set([
  ...['CombatStarted', 'SideFormed', 'RoundStarted', 'StepOpened', 'TurnEnded', 'TurnGiven', 'SegmentSpent'],
  ...['PointsSpent', 'OrderSet'],
  ...['EntryVanished', 'EntryRevised', 'TimelineRevised'],
]);

/** Events that happen to many at once become one, whose `text` is the sentence for them all. */
export const asLines = (events: readonly EventView[]): EventView[] =>
  events.flatMap((event) => (event.line === null ? [] : { ...event, text: event.line ?? event.text }));

export const notableEvents = (events: readonly EventView[]): EventView[] =>
  asLines(events).filter(({ type }) => !STRUCTURAL_EVENTS.has(type));

/** The starting combatants' arrivals are left out, because the roster shows them. */
export const notableEventsInRound = (entry: ReplayEntry, round: number): EventView[] =>
  notableEvents(entry.events).filter(
    (event) => event.round === round && !(entry.seq === 0 && event.type === 'CombatantJoined'),
  );
