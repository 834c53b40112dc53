import type { CommandPosition } from '#combats';
import { type GivenCommand, isDispute, type Timeline } from '#engine';
import { Problem } from '#input';
import type { Link } from '../permissions/link.js';
import { seesEntry } from '../player-view/filter-event.js';
import { PlayerKnowledge } from '../player-view/player-knowledge.js';

/** Disputes count for nothing here, as they change nothing. */
function mayUndo(link: Link, { entries }: Timeline): boolean {
  const last = entries.findLast(({ command }) => !isDispute(command));
  return last?.by.link === link.id && last.step !== undefined && last.draws === undefined;
}

/**
 * Checks a command that a player gives in their own name: a note, a dispute or an undo. Each has one refusal whatever
 * the cause, since the cause may be hidden.
 */
export function authorizeOwnCommand(
  link: Link,
  timeline: Timeline,
  command: GivenCommand,
  where: CommandPosition,
): void {
  if (command.type === 'undo' && !mayUndo(link, timeline)) {
    const detail =
      'You can take back only your own last entry, if it rolled no server die and nothing has followed it. Dispute it instead.';
    throw new Problem(403, detail, where);
  }
  if (command.type === 'dispute' && !seesEntry(new PlayerKnowledge(link, timeline), command.seq))
    throw new Problem(404, `There is no entry ${command.seq} to dispute. Name one that the replay shows.`, where);
}
