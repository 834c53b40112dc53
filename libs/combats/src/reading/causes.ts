import { type GameEvent, isBookkeeping, type Timeline } from '#engine';
import type { CombatViewer } from '../caller.js';

/** Another entry that bears on the one explained. */
export interface Link {
  readonly seq: number;
  /** The entry that it led to, or for an effect, that it came from. */
  readonly of: number;
  readonly events: readonly GameEvent[];
}

const MOST_LINKS = 12;

/** How far ahead effects are looked for, in entries. */
const HORIZON = 2000;

const causesIn = (events: readonly GameEvent[]): number[] => [...new Set(events.flatMap(({ causes = [] }) => causes))];

const PARTIES = ['actor', 'target', 'caster', 'who'];

/** Of an earlier entry's events, those about anyone in `later`, or all if there is none such. */
function bearingOn(events: readonly GameEvent[], later: readonly GameEvent[]): GameEvent[] {
  const told = events.filter((event) => !isBookkeeping(event) && event.type !== 'Passed');
  const parties = new Set<unknown>(later.flatMap(({ data }) => PARTIES.flatMap((field) => data[field] ?? [])));
  const about = told.filter(({ data }) => PARTIES.some((field) => parties.has(data[field])));
  return (about.length > 0 ? about : told).slice(-6);
}

/** The chain of earlier entries, nearest first. */
export function causesOf(timeline: Timeline, sight: CombatViewer, seq: number, events: readonly GameEvent[]): Link[] {
  const links: Link[] = [];
  const queue: Link[] = [{ seq, of: seq, events }];
  for (const effect of queue) {
    for (const cause of causesIn(effect.events).sort((a, b) => b - a)) {
      if (links.length >= MOST_LINKS || queue.some((known) => known.seq === cause)) continue;
      const own = bearingOn(sight.events(timeline.effectiveEntry(cause)?.events ?? []), effect.events);
      if (own.length === 0) continue;
      const link = { seq: cause, of: effect.seq, events: own };
      links.push(link);
      queue.push(link);
    }
  }
  return links;
}

/** The later entries that name this one as a cause. */
export function effectsOf(timeline: Timeline, sight: CombatViewer, seq: number): Link[] {
  const from = timeline.indexOf(seq) + 1;
  return (from === 0 ? [] : timeline.effectiveEntries.slice(from, from + HORIZON))
    .filter(({ events }) => events.some(({ causes }) => causes?.includes(seq)))
    .map((line) => ({
      seq: line.seq,
      of: seq,
      events: sight
        .events(line.events)
        .filter(({ causes }) => causes?.includes(seq))
        .slice(0, 6),
    }))
    .filter(({ events }) => events.length > 0)
    .slice(0, MOST_LINKS);
}
