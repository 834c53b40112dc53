import type { CombatViewer } from '#combats';
import type { Entry, Timeline } from '#engine';
import { outOfReach, reaches } from '../permissions/link-scope.js';
import type { Link } from '../permissions/link.js';
import { filterCommand } from './filter-command.js';
import { filterEvents } from './filter-entry-events.js';
import { filterState } from './filter-state.js';
import { PlayerKnowledge } from './player-knowledge.js';

/** Filters a combat's state, events and commands for a player or a spectator. It keeps up with a growing timeline. */
export function playerViewer(link: Link, timelineOf: () => Timeline): CombatViewer {
  let last: PlayerKnowledge | undefined;
  const known = (): PlayerKnowledge => {
    const timeline = timelineOf();
    if (last?.timeline === timeline && last.seq === timeline.seq) return last;
    if (!reaches(link, timeline.entries[0] as Entry)) throw outOfReach('combat');
    return (last = new PlayerKnowledge(link, timeline));
  };
  return {
    state: (combat) => filterState(known(), combat),
    events: (events) => filterEvents(known(), events),
    command: (entry) => filterCommand(known(), entry),
  };
}
