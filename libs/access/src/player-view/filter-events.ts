import {
  CORRECTION_REQUESTS,
  type EffectiveEntry,
  type Entry,
  type GameEvent,
  isCorrection,
  RuleOverridden,
  type Timeline,
} from '#engine';
import { isOpenlySaid } from './filter-command.js';
import { seenEvent } from './filter-event.js';
import type { PlayerKnowledge } from './player-knowledge.js';

const pasts = new WeakMap<Timeline, { read: number; readonly lines: Map<number, EffectiveEntry[]> }>();

/** Every version that an entry of play has had. */
function versionsOf(timeline: Timeline, seq: number): EffectiveEntry[] {
  const past = pasts.get(timeline) ?? { read: 0, lines: new Map<number, EffectiveEntry[]>() };
  for (const { line } of timeline.superseded.slice(past.read)) {
    if (!past.lines.get(line.seq)?.push(line)) past.lines.set(line.seq, [line]);
  }
  past.read = timeline.superseded.length;
  pasts.set(timeline, past);
  return [past.lines.get(seq) ?? [], timeline.effectiveEntry(seq) ?? []].flat();
}

const isRuling = (event: GameEvent): boolean => CORRECTION_REQUESTS.some((kind) => kind.is(event));

const holdsPrivate = (command: object): boolean =>
  ('private' in command && command.private === true) ||
  ('command' in command && holdsPrivate(command.command as object));

/** Whether nothing is withheld of an entry in any version, nor, if it is a correction, of those that it is about. */
function isOpen(known: PlayerKnowledge, first: number): boolean {
  const seqs = new Set([first]);
  for (const seq of seqs) {
    const { command, events } = known.timeline.entries[seq] as Entry;
    const versions = versionsOf(known.timeline, seq);
    if (holdsPrivate(command) || !versions.every((line) => isOpenlySaid(known, line))) return false;
    if (!isCorrection(command)) continue;
    for (const { data } of events.filter(isRuling)) {
      if (typeof data.seq === 'number') seqs.add(data.seq);
      else if (versions.length === 0) return false;
    }
  }
  return true;
}

/** The events of one entry or line. The reason for an override or a correction shows only where its subject does. */
export function seenEvents(known: PlayerKnowledge, events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event) => {
    const seen = seenEvent(known, event);
    if (!seen) return [];
    const overrides = event.type === RuleOverridden.type;
    if (!overrides && !isRuling(event)) return seen;
    const { reason, ...rest } = seen.data;
    if (reason !== undefined && isOpen(known, event.seq)) return seen;
    return overrides ? [] : { ...seen, data: rest };
  });
}
