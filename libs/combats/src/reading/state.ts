import {
  type Combat,
  type CombatView,
  type Creation,
  type Entry,
  foldEvents,
  RoundStarted,
  type Timeline,
} from '#engine';
import { invalid } from '#input';
import type { Caller, CombatViewer } from '../caller.js';
import type { CombatLog } from '../log/combat-log.js';
import { viewerOf } from './viewer.js';

export interface StateView extends CombatView {
  readonly id: string;
  readonly seq: number;
  readonly campaign?: string;
  readonly forkOf?: Entry['forkOf'];
}

/** Entry 0 of a combat. */
export type Origin = Pick<Entry, 'combat' | 'command' | 'forkOf'>;

export function stateView(
  { combat: id, command, forkOf }: Origin,
  seq: number,
  combat: Combat,
  sight: CombatViewer,
): StateView {
  return { id, seq, campaign: (command as Creation).campaign, forkOf, ...sight.state(combat) };
}

export function checkSeq(timeline: Timeline, seq: number): number {
  if (timeline.entries[seq]) return seq;
  throw invalid('seq', `There is no entry ${seq}. The log runs from 0 to ${timeline.seq}.`);
}

/** Where a round opens: in the line at `index`, with this state. */
export function openingOf(timeline: Timeline, round: number): { index: number; seq: number; combat: Combat } {
  const index = timeline.effectiveEntries.findIndex(({ events }) => (events.at(-1)?.round ?? 0) >= round);
  const line = timeline.effectiveEntries[index];
  const at = line?.events.findIndex((event) => RoundStarted.is(event) && event.data.round === round) ?? -1;
  if (!line || at < 0)
    throw invalid('round', `There is no round ${round}. The combat has rounds 1 to ${timeline.combat.round}.`);
  // The round's first step opens with the very next event.
  return { index, seq: line.seq, combat: foldEvents(timeline.stateBefore(index), line.events.slice(0, at + 2)) };
}

export interface Moment {
  /** As it stood after this entry, whatever was corrected later. */
  readonly seq?: number;
  /** As this round opened. */
  readonly round?: number;
  /** After this entry, in the fight as it now stands. */
  readonly after?: number;
}

export function stateOf(
  { timeline }: CombatLog,
  caller: Caller,
  { seq = timeline.seq, round, after }: Moment = {},
): StateView {
  const origin = timeline.entries[0] as Entry;
  const sight = viewerOf(caller, () => timeline);
  checkSeq(timeline, seq);
  if (after !== undefined) {
    const then = timeline.asOf(seq);
    if (!then.effectiveEntry(after))
      throw invalid('after', `Entry ${after} is not in force. Name one that the replay shows.`);
    return stateView(origin, after, then.stateBefore(then.indexOf(after) + 1), sight);
  }
  if (round === undefined) return stateView(origin, seq, timeline.stateAfter(seq), sight);
  const opening = openingOf(timeline.asOf(seq), round);
  return stateView(origin, opening.seq, opening.combat, sight);
}
