import type { Entry, Timeline } from '#engine';
import type { Link } from '../caller.js';
import type { Sight } from '../reading/sight.js';
import { Knowledge } from './knowledge.js';
import { outOfReach, reaches } from './scope.js';
import { seenCommand } from './seen-command.js';
import { seenEvents } from './seen-events.js';
import { seenState } from './seen-state.js';

/** The sight of a player or a spectator. It keeps up with a timeline that grows. */
export function sightThrough(link: Link, timelineOf: () => Timeline): Sight {
  let last: Knowledge | undefined;
  const known = (): Knowledge => {
    const timeline = timelineOf();
    if (last?.timeline === timeline && last.seq === timeline.seq) return last;
    if (!reaches(link, timeline.entries[0] as Entry)) throw outOfReach('combat');
    return (last = new Knowledge(link, timeline));
  };
  return {
    state: (combat) => seenState(known(), combat),
    events: (events) => seenEvents(known(), events),
    command: (entry) => seenCommand(known(), entry),
  };
}
