import { type Combat, type CombatView, type Decided, type GameEvent, tell, type Timeline, viewOf } from '#engine';
import { sightThrough } from '../access/link-sight.js';
import type { Caller } from '../caller.js';

/** What one reader may know of a combat. Every answer and every feed is made from what this lets through. */
export interface Sight {
  state(combat: Combat): CombatView;
  /** Of the events of one entry or one line. */
  events(events: readonly GameEvent[]): readonly GameEvent[];
  /** Of the command of one entry or one line. */
  command(entry: Pick<Decided, 'seq' | 'command' | 'events'>): Decided['command'] | undefined;
}

export const FULL_SIGHT: Sight = { state: viewOf, events: (events) => events, command: ({ command }) => command };

export function sightOf({ link }: Caller, timeline: () => Timeline): Sight {
  return link ? sightThrough(link, timeline) : FULL_SIGHT;
}

export interface EventView extends GameEvent {
  readonly text: string;
  /** The correction that put an end to it. */
  readonly supersededBy?: number;
}

export function present(event: GameEvent): EventView {
  const { type, seq, round, phase, rule, data, causes } = event;
  return { type, seq, round, phase, rule, text: tell(event), data, causes };
}
