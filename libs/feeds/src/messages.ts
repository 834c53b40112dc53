import { type CombatViewer, type EventView, eventView } from '#combats';
import { CombatStarted, type Entry, type GameEvent, isCorrection, revisedEntries, type Timeline } from '#engine';

/** One server-sent event. Without `event` it is an entry of a combat, and `data` is a `FeedEntry` in JSON. */
export interface FeedMessage {
  readonly id: string;
  readonly event?: 'filing' | 'damaged';
  readonly data: string;
}

/** What entry `seq` says from now on, and what it said until now. Either is empty where the entry does not stand. */
export interface Replacement {
  readonly seq: number;
  readonly events: readonly EventView[];
  readonly was: readonly EventView[];
}

/** What a combat's first entry says about all its others. */
export interface Provenance {
  readonly campaign?: string;
  readonly forkOf?: { readonly combat: string; readonly seq: number };
}

export interface FeedEntry extends Provenance {
  readonly combat: string;
  readonly seq: number;
  readonly at: string;
  readonly events: readonly EventView[];
  readonly correction?: { readonly replaces: readonly Replacement[] };
}

export function provenanceOf({ events: [first], forkOf }: Entry): Provenance {
  const campaign = first && CombatStarted.is(first) ? first.data.campaign : undefined;
  return { campaign, forkOf: forkOf && { combat: forkOf.combat, seq: forkOf.seq } };
}

function replacements(correction: Entry, { superseded }: Timeline, sight: CombatViewer): Replacement[] {
  const shown = (events: readonly GameEvent[] | undefined): EventView[] =>
    events ? sight.events(events).map(eventView) : [];
  const ended = superseded.filter(({ by }) => by === correction.seq);
  const was = new Map(ended.map(({ line }) => [line.seq, line.events]));
  const now = new Map(revisedEntries(correction.events).map((line) => [line.seq, line.events]));
  return [...new Set([...was.keys(), ...now.keys()])]
    .sort((a, b) => a - b)
    .map((seq) => ({ seq, events: shown(now.get(seq)), was: shown(was.get(seq)) }));
}

/** `timeline` is asked for only by a correction. */
export function feedEntry(
  entry: Entry,
  provenance: Provenance,
  sight: CombatViewer,
  timeline: () => Timeline,
): FeedEntry {
  const { combat, seq, at, events, command } = entry;
  const correction = isCorrection(command) ? { replaces: replacements(entry, timeline(), sight) } : undefined;
  return { combat, seq, at, ...provenance, events: sight.events(events).map(eventView), correction };
}
