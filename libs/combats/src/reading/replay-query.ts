import { groupBy, uniq } from 'es-toolkit';
import {
  type Author,
  CORRECTION_REQUESTS,
  type DecidedEntry,
  type EffectiveEntry,
  type Entry,
  EntryDropped,
  type GameEvent,
  RoundStarted,
  type RulesetDocument,
  type RulesSummary,
  standingCorrections,
  subjectOf,
  summarizeRules,
  type Timeline,
} from '#engine';
import type { Caller } from '../caller.js';
import type { CombatLog } from '../log/combat-log.js';
import { checkSeq, roundStartOf, stateView, type StateView } from './state-query.js';
import { type DescribingViewer, type EventView, viewerOf } from './viewer.js';

export interface ReplayQuery {
  readonly round?: number;
  /** The fight as it stood after this entry, whatever was corrected later. */
  readonly seq?: number;
  /** Adds what stood before each correction. */
  readonly all?: boolean;
}

export interface EntryVersion {
  readonly seq: number;
  readonly round: number;
  readonly phase: string;
  readonly command?: DecidedEntry['command'];
  /** For the referee, if the command has a note: whether every link shows it. */
  readonly playersCanRead?: boolean;
  readonly events: readonly EventView[];
}

export interface ReplayEntry extends EntryVersion {
  readonly at: string;
  readonly by: Author;
  /** The corrections that amended it, put it in, or changed its outcome. */
  readonly correctedBy?: readonly number[];
}

export interface CorrectionView {
  readonly seq: number;
  readonly at: string;
  readonly by: Author;
  readonly type: string;
  readonly reason?: string;
  /** The entries that it was about. */
  readonly about: readonly number[];
  /** The round of the first entry that it touched. */
  readonly round: number;
  readonly withdrawn: boolean;
  /** What was asked for, and which entries were dropped. */
  readonly events: readonly EventView[];
  /** With `all`: the entries that it changed or removed, as they stood before. */
  readonly before?: readonly EntryVersion[];
}

export interface Replay {
  readonly id: string;
  readonly round?: number;
  /** The hash of the log's last entry. */
  readonly head: string;
  /** How the combat's rules compare with the shipped ones. */
  readonly rules: RulesSummary;
  readonly phases: RulesetDocument['phases'];
  readonly before: StateView;
  readonly entries: readonly ReplayEntry[];
  readonly corrections: readonly CorrectionView[];
  readonly after: StateView;
}

/** One version of an entry as the viewer may see it, with the events of one round or of all. */
export function entryVersionOf(entry: EffectiveEntry, viewer: DescribingViewer, round?: number): EntryVersion {
  const events = viewer.events(entry.events).filter((event) => (round ?? event.round) === event.round);
  const { phase } = entry.step ?? (entry.events[0] as GameEvent);
  return {
    seq: entry.seq,
    round: round ?? entry.step?.round ?? 1,
    phase,
    command: viewer.command(entry),
    playersCanRead: viewer.playersCanReadNote(entry),
    events: viewer.describe(events),
  };
}

interface Corrections {
  readonly views: readonly CorrectionView[];
  /** By an entry's seq, the corrections that touched it. */
  readonly correctedBy: ReadonlyMap<number, number[]>;
  /** By a correction's seq, the rounds of the entries that it touched. */
  readonly rounds: ReadonlyMap<number, number[]>;
}

const isRuling = (event: GameEvent): boolean => CORRECTION_REQUESTS.some((kind) => kind.is(event));

export function correctionsOf(timeline: Timeline, viewer: DescribingViewer, withBefore = false): Corrections {
  const inForce = new Set(standingCorrections(timeline.corrections));
  const supersededBy = groupBy(timeline.superseded, ({ by }) => by);
  const views: CorrectionView[] = [];
  const correctedBy = new Map<number, number[]>();
  const rounds = new Map<number, number[]>();

  for (const correction of timeline.corrections) {
    const { seq, at, by, command } = correction;
    const replaced = supersededBy[seq]?.map(({ line }) => line) ?? [];
    const revised = correction.events.filter((event) => event.seq !== seq || subjectOf(event) === seq);
    const touched = uniq([...replaced, ...revised].map((one) => one.seq));
    for (const one of touched) correctedBy.set(one, [...(correctedBy.get(one) ?? []), seq]);
    const versions = [...replaced, ...touched.flatMap((one) => timeline.effectiveEntry(one) ?? [])];
    const touchedRounds = uniq(versions.map(({ step }) => step?.round ?? 1));
    rounds.set(seq, touchedRounds);

    const events = viewer.events(correction.events).filter((event) => isRuling(event) || EntryDropped.is(event));
    const before = withBefore ? replaced.map((entry) => entryVersionOf(entry, viewer)) : undefined;
    views.push({
      seq,
      at,
      by,
      type: command.type,
      reason: events[0]?.data.reason as string | undefined,
      about: events.filter(isRuling).map((event) => subjectOf(event) ?? (event.data.seq as number)),
      round: Math.min(correction.events[0]?.round ?? 1, ...touchedRounds),
      withdrawn: !inForce.has(correction),
      events: viewer.describe(events),
      before: before?.filter((version) => version.events.length > 0),
    });
  }
  return { views, correctedBy, rounds };
}

/** Whether an entry has events in a round, beyond the two that start the round and open its first step. */
function playsIn({ seq, events }: EffectiveEntry, round: number): boolean {
  const own = events.filter((event) => event.round === round);
  return own.length > (seq > 0 && own[0] && RoundStarted.is(own[0]) ? 2 : 0);
}

export function replayOf(log: CombatLog, caller: Caller, query: ReplayQuery = {}): Replay {
  const { round, seq = log.seq, all } = query;
  const timeline = log.timeline.asOf(checkSeq(log.timeline, seq));
  const firstEntry = timeline.entries[0] as Entry;
  const viewer = viewerOf(caller, log.timeline);
  const start = roundStartOf(timeline, round ?? 1);
  const end = round === undefined || round === timeline.combat.round ? undefined : roundStartOf(timeline, round + 1);
  const { views, correctedBy, rounds } = correctionsOf(timeline, viewer, all);

  const inRange = timeline.effectiveEntries.slice(start.index, end && end.index + 1);
  const shown = round === undefined ? timeline.effectiveEntries : inRange.filter((entry) => playsIn(entry, round));
  const entries = shown.map((entry): ReplayEntry => {
    const { at, by } = timeline.entries[entry.seq] as Entry;
    return { ...entryVersionOf(entry, viewer, round), at, by, correctedBy: correctedBy.get(entry.seq) };
  });
  return {
    id: log.id,
    round,
    head: log.hashOf(seq),
    rules: summarizeRules(timeline.settings.rules),
    phases: timeline.settings.rules.phases,
    before: stateView(firstEntry, start.seq, start.combat, viewer),
    entries: entries.filter(({ events }) => events.length > 0),
    corrections: views.filter(
      (view) => round === undefined || view.round === round || rounds.get(view.seq)?.includes(round),
    ),
    after: stateView(firstEntry, end?.seq ?? seq, end?.combat ?? timeline.combat, viewer),
  };
}
