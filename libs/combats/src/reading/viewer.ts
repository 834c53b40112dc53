import { describeEvent, type GameEvent, type Timeline, viewOf } from '#engine';
import type { Caller, CombatViewer } from '../caller.js';

const REFEREE_VIEWER: CombatViewer = {
  state: viewOf,
  events: (events) => events,
  command: ({ command }) => command,
};

export function viewerOf({ policy }: Caller, timeline: () => Timeline): CombatViewer {
  return policy ? policy.viewer(timeline) : REFEREE_VIEWER;
}

export interface EventView extends GameEvent {
  readonly text: string;
  /** The seq of the correction that superseded the event. */
  readonly supersededBy?: number;
}

export function eventView(event: GameEvent): EventView {
  const { type, seq, round, phase, rule, data, causes } = event;
  return { type, seq, round, phase, rule, text: describeEvent(event), data, causes };
}
