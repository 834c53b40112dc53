import type { CombatViewer } from '#combats';
import type { Entry, Timeline } from '#engine';
import type { Link } from '../link.js';
import { outOfReach, reaches } from '../scope.js';
import { seenCommand } from './filter-command.js';
import { seenEvents } from './filter-events.js';
import { seenState } from './filter-state.js';
import { PlayerKnowledge } from './player-knowledge.js';

/** The sight of a player or a spectator. It keeps up with a timeline that grows. */
export function playerViewer(link: Link, timelineOf: () => Timeline): CombatViewer {
  let last: PlayerKnowledge | undefined;
  const known = (): PlayerKnowledge => {
    const timeline = timelineOf();
    if (last?.timeline === timeline && last.seq === timeline.seq) return last;
    if (!reaches(link, timeline.entries[0] as Entry)) throw outOfReach('combat');
    return (last = new PlayerKnowledge(link, timeline));
  };
  return {
    state: (combat) => seenState(known(), combat),
    events: (events) => seenEvents(known(), events),
    command: (entry) => seenCommand(known(), entry),
  };
}
