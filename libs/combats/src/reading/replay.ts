import {
  type Author,
  CORRECTION_REQUESTS,
  type DecidedEntry,
  type EffectiveEntry,
  type Entry,
  EntryDropped,
  type GameEvent,
  RoundStarted,
  standingCorrections,
  subjectOf,
  type Timeline,
} from '#engine';
import type { Caller, CombatViewer } from '../caller.js';
import type { CombatLog } from '../log/combat-log.js';
import { checkSeq, openingOf, type StateView, stateView } from './state.js';
import { type EventView, eventView, viewerOf } from './viewer.js';

export interface ReplayQuery {
  readonly round?: number;
  /** The fight as it stood after this entry, whatever was corrected later. */
  readonly seq?: number;
  /** Adds what stood before each correction. */
  readonly all?: boolean;
}

export interface Version {
  readonly seq: number;
  readonly round: number;
  readonly phase: string;
  readonly command?: DecidedEntry['command'];
  readonly events: readonly EventView[];
}

export interface ReplayEntry extends Version {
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
  readonly before?: readonly Version[];
}

export interface Replay {
  readonly id: string;
  readonly round?: number;
  /** The hash of the log's last entry. */
  readonly head: string;
  readonly before: StateView;
  readonly entries: readonly ReplayEntry[];
  readonly corrections: readonly CorrectionView[];
  readonly after: StateView;
}

/** A line as the reader may see it, with the events of one round or of all. */
export function versionOf(line: EffectiveEntry, sight: CombatViewer, round?: number): Version {
  const events = sight.events(line.events).filter((event) => (round ?? event.round) === event.round);
  const { phase } = line.step ?? (line.events[0] as GameEvent);
  return {
    seq: line.seq,
    round: round ?? line.step?.round ?? 1,
    phase,
    command: sight.command(line),
    events: events.map(eventView),
  };
}

/** The corrections of a timeline, and for each entry those that touched it. */
export function correctionsOf(
  timeline: Timeline,
  sight: CombatViewer,
  all = false,
): { views: CorrectionView[]; touching: Map<number, number[]>; rounds: Map<number, Set<number>> } {
  const standing = new Set(standingCorrections(timeline.corrections));
  const replaced = new Map<number, EffectiveEntry[]>(timeline.corrections.map(({ seq }) => [seq, []]));
  for (const { line, by } of timeline.superseded) replaced.get(by)?.push(line);
  const touching = new Map<number, number[]>();
  const rounds = new Map<number, Set<number>>();

  const views = timeline.corrections.map((correction): CorrectionView => {
    const { seq, at, by, command } = correction;
    const lines = replaced.get(seq) ?? [];
    const revised = correction.events
      .filter((event) => event.seq !== seq || subjectOf(event) === seq)
      .map((event) => event.seq);
    const touched = new Set([...lines.map((line) => line.seq), ...revised]);
    for (const one of touched) touching.set(one, [...(touching.get(one) ?? []), seq]);
    const played = [...lines, ...[...touched].flatMap((one) => timeline.effectiveEntry(one) ?? [])].map(
      ({ step }) => step?.round ?? 1,
    );
    rounds.set(seq, new Set(played));

    const isRuling = (event: GameEvent): boolean => CORRECTION_REQUESTS.some((kind) => kind.is(event));
    const events = sight.events(correction.events).filter((event) => isRuling(event) || EntryDropped.is(event));
    const reason = events[0]?.data.reason as string | undefined;
    const about = events.filter(isRuling).map((event) => subjectOf(event) ?? (event.data.seq as number));
    const round = played.reduce((a, b) => Math.min(a, b), correction.events[0]?.round ?? 1);
    const before = all ? lines.map((line) => versionOf(line, sight)).filter((one) => one.events.length > 0) : undefined;
    return {
      seq,
      at,
      by,
      type: command.type,
      reason,
      about,
      round,
      withdrawn: !standing.has(correction),
      events: events.map(eventView),
      before,
    };
  });
  return { views, touching, rounds };
}

/** Whether anything happens in a round in this line, beyond the round's opening. */
function playsIn({ seq, events }: EffectiveEntry, round: number): boolean {
  const own = events.filter((event) => event.round === round);
  return own.length > (seq > 0 && own[0] && RoundStarted.is(own[0]) ? 2 : 0);
}

export function replayOf(
  log: CombatLog,
  caller: Caller,
  { round, seq = log.timeline.seq, all }: ReplayQuery = {},
): Replay {
  const timeline = log.timeline.asOf(checkSeq(log.timeline, seq));
  const origin = timeline.entries[0] as Entry;
  const sight = viewerOf(caller, () => log.timeline);
  const opening = openingOf(timeline, round ?? 1);
  const closing = round === undefined || round === timeline.combat.round ? undefined : openingOf(timeline, round + 1);
  const { views, touching, rounds } = correctionsOf(timeline, sight, all);

  const lines =
    round === undefined
      ? timeline.effectiveEntries
      : timeline.effectiveEntries
          .slice(opening.index, closing && closing.index + 1)
          .filter((line) => playsIn(line, round));
  const entries = lines.map((line): ReplayEntry => {
    const { at, by } = timeline.entries[line.seq] as Entry;
    return { ...versionOf(line, sight, round), at, by, correctedBy: touching.get(line.seq) };
  });
  return {
    id: log.id,
    round,
    head: log.hashOf(seq),
    before: stateView(origin, opening.seq, opening.combat, sight),
    entries: entries.filter(({ events }) => events.length > 0),
    corrections: views.filter(
      (view) => round === undefined || view.round === round || rounds.get(view.seq)?.has(round),
    ),
    after: stateView(origin, closing?.seq ?? seq, closing?.combat ?? timeline.combat, sight),
  };
}
