import { type GameEvent, isBookkeeping, type Timeline } from '#engine';
import type { CombatViewer } from '../caller.js';

/** A cause or an effect of the entry that is being explained. */
export interface RelatedEntry {
  readonly seq: number;
  /** The entry that it led to, or for an effect, that it came from. */
  readonly of: number;
  readonly events: readonly GameEvent[];
}

const MAX_RELATED = 12;

/** How far ahead effects are looked for, in entries. */
const EFFECT_HORIZON = 2000;

const causesIn = (events: readonly GameEvent[]): number[] => [...new Set(events.flatMap(({ causes = [] }) => causes))];

const COMBATANT_FIELDS = ['actor', 'target', 'caster', 'who'];

/** The last few `events` that name a combatant whom `later` names too. If none does, the last few of all. */
function relevantEvents(events: readonly GameEvent[], later: readonly GameEvent[]): GameEvent[] {
  const shown = events.filter((event) => !isBookkeeping(event) && event.type !== 'Passed');
  const parties = new Set<unknown>(later.flatMap(({ data }) => COMBATANT_FIELDS.flatMap((field) => data[field] ?? [])));
  const about = shown.filter(({ data }) => COMBATANT_FIELDS.some((field) => parties.has(data[field])));
  return (about.length > 0 ? about : shown).slice(-6);
}

/** The earlier entries that led to entry `seq`, directly or through others, nearest first. */
export function causesOf(
  timeline: Timeline,
  viewer: CombatViewer,
  seq: number,
  events: readonly GameEvent[],
): RelatedEntry[] {
  const found: RelatedEntry[] = [];
  const queue: RelatedEntry[] = [{ seq, of: seq, events }];
  for (const effect of queue) {
    for (const cause of causesIn(effect.events).sort((a, b) => b - a)) {
      if (found.length >= MAX_RELATED || queue.some((known) => known.seq === cause)) continue;
      const own = relevantEvents(viewer.events(timeline.effectiveEntry(cause)?.events ?? []), effect.events);
      if (own.length === 0) continue;
      const related = { seq: cause, of: effect.seq, events: own };
      found.push(related);
      queue.push(related);
    }
  }
  return found;
}

/** The later entries that name this one as a cause. */
export function effectsOf(timeline: Timeline, viewer: CombatViewer, seq: number): RelatedEntry[] {
  const from = timeline.indexOf(seq) + 1;
  return (from === 0 ? [] : timeline.effectiveEntries.slice(from, from + EFFECT_HORIZON))
    .filter(({ events }) => events.some(({ causes }) => causes?.includes(seq)))
    .map((entry) => ({
      seq: entry.seq,
      of: seq,
      events: viewer
        .events(entry.events)
        .filter(({ causes }) => causes?.includes(seq))
        .slice(0, 6),
    }))
    .filter(({ events }) => events.length > 0)
    .slice(0, MAX_RELATED);
}
