import {
  type DecidedEntry,
  decideNextEntry,
  type Dropped,
  EntryDropped,
  type GameEvent,
  isCorrection,
  recordedDice,
  Timeline,
} from '#engine';

/** The refusals behind each correction's `EntryDropped` events, by the correction's list of events. */
const known = new WeakMap<readonly GameEvent[], ReadonlyMap<number, string>>();

/** Keeps the refusals of a correction that has just been decided, which saves deciding it again. */
export function rememberDropped({ events }: DecidedEntry, dropped: readonly Dropped[]): void {
  known.set(events, new Map(dropped.map(({ seq, detail }) => [seq, detail])));
}

const lacksReasons = ({ events }: DecidedEntry): boolean =>
  !known.has(events) && events.some((event) => EntryDropped.is(event));

/** Decides again, in one pass over the log, each correction whose refusals are not known yet. */
function recallDropped({ entries, corrections }: Timeline): void {
  const last = corrections.findLast(lacksReasons)?.seq ?? 0;
  const past = new Timeline(entries.slice(0, 1));
  for (const entry of entries.slice(1, last + 1)) {
    if (isCorrection(entry.command) && lacksReasons(entry)) {
      const end = { seq: past.seq, combat: past.combat, timeline: () => past };
      const again = decideNextEntry(end, entry.command, recordedDice(entry, 'server'), entry);
      rememberDropped(entry, 'refusal' in again ? [] : (again.dropped ?? []));
    }
    past.add(entry);
  }
}

/** The refusal with which a correction dropped an entry. The log stores its rule alone, since the words may change. */
export function dropReason(timeline: Timeline, seq: number, correction: number): string | undefined {
  const entry = timeline.entries[correction];
  if (entry && lacksReasons(entry)) recallDropped(timeline);
  return entry && known.get(entry.events)?.get(seq);
}
