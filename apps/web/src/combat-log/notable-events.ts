import type { EventView, ReplayEntry } from '../api/types.js';

/** The log leaves these events out, because they only record the structure of play. */
const STRUCTURAL_EVENTS = new Set([
  ...['CombatStarted', 'SideFormed', 'RoundStarted', 'StepOpened', 'TurnEnded', 'TurnGiven', 'SegmentSpent'],
  ...['EntryVanished', 'EntryRevised', 'TimelineRevised'],
]);

export const notableEvents = (events: readonly EventView[]): EventView[] =>
  events.filter(({ type }) => !STRUCTURAL_EVENTS.has(type));

/** The starting combatants' arrivals are left out, because the roster shows them. */
export const notableEventsInRound = (entry: ReplayEntry, round: number): EventView[] =>
  notableEvents(entry.events).filter(
    (event) => event.round === round && !(entry.seq === 0 && event.type === 'CombatantJoined'),
  );
