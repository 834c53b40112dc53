import {
  catchRefusal,
  type Combat,
  CombatantJoined,
  type Correction,
  normalizeId,
  type GameEvent,
  type Refusal,
  RefusalError,
  SideFormed,
} from '../combat/index.js';
import { asDropped, decideAgain, type Redecided } from './again.js';
import type { CountingRoller, DecidedEntry, LoggedDraw } from './entry.js';
import { type Intent, intentsOf, standingCorrections, subjectOf } from './intents.js';
import {
  CorrectionWithdrawn,
  EntryAmended,
  EntryDropped,
  EntryInserted,
  EntryRevised,
  EntryVanished,
  runsOf,
  TimelineRevised,
} from './revisions.js';
import { bringsDice, rulingsOf, stamp } from './rulings.js';
import { same } from './same.js';
import { comparePlaces } from './step-key.js';
import type { Timeline } from './timeline.js';

type Log = Timeline<DecidedEntry>;

export interface Corrected {
  readonly combat: Combat;
  /** None if the correction changes nothing. */
  readonly events: readonly GameEvent[];
  readonly draws: readonly LoggedDraw[];
}

/** What the rulings change: each entry's new intent, or nothing for one that no longer stands. */
function changedIntents(log: Log, rulings: readonly GameEvent[]): Map<number, Intent | undefined> {
  const before = new Set<Pick<DecidedEntry, 'seq' | 'events'>>(standingCorrections(log.corrections));
  const standing = standingCorrections([...log.corrections, { seq: log.seq + 1, events: rulings }]);
  const turned = [...standing.filter((correction) => !before.delete(correction)), ...before];
  const seqs = new Set(turned.flatMap(({ events }) => events.flatMap((event) => subjectOf(event) ?? [])));
  const intents = intentsOf(seqs, log.entries, standing);
  return new Map([...seqs].sort((a, b) => a - b).map((seq) => [seq, intents.get(seq)]));
}

/** How many lines come before the first that the changes touch. */
function untouched(log: Log, changes: ReadonlyMap<number, Intent | undefined>, insertAt: number): number {
  let kept = insertAt;
  for (const [seq, intent] of changes) {
    const line = log.effectiveEntry(seq);
    if (line) kept = Math.min(kept, log.indexOf(seq));
    if (!intent || seq > log.seq || same(line?.step, intent.step)) continue;
    while (kept > 1 && comparePlaces(log.effectiveEntries[kept - 1]?.step ?? intent.step, intent.step) >= 0) kept--;
  }
  return kept;
}

/** Entries in the order that they had before a correction. One inserted since stays behind the entry that it follows. */
function asBefore(log: Log, correction: number, order: readonly number[]): number[] {
  const ranks = new Map(log.formerOrder.get(correction)?.map((seq, at) => [seq, at]));
  let rank = -1;
  const ranked = order.map((seq) => {
    const playedSince = seq > correction && log.entries[seq]?.step !== undefined;
    rank = ranks.get(seq) ?? (playedSince ? ranks.size : rank);
    return { seq, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ seq }) => seq);
}

/** The intents from line `kept` on: those in force, changed or not, the inserted one, and those brought back. */
function intentsFrom(
  log: Log,
  kept: number,
  changes: ReadonlyMap<number, Intent | undefined>,
  insertAt: number,
  withdrawn?: number,
): Intent[] {
  const inForce = log.effectiveEntries.slice(kept).map(({ seq }) => seq);
  const back = [...changes.keys()].filter((seq) => seq <= log.seq && !log.effectiveEntry(seq));
  const all = [...inForce.toSpliced(insertAt - kept, 0, log.seq + 1), ...back];
  const order = withdrawn === undefined ? all : asBefore(log, withdrawn, all);
  return order.flatMap(
    (seq) => (changes.has(seq) ? changes.get(seq) : (log.effectiveEntry(seq) as Intent | undefined)) ?? [],
  );
}

function eventsOf(log: Log, kept: number, { lines, refused, vanished }: Redecided): GameEvent[] {
  const events = [
    ...refused.map((one) => stamp(log, EntryDropped, asDropped(one))),
    ...vanished.map((seq) => stamp(log, EntryVanished, { seq })),
  ];
  for (const { seq, command, step, events: own, moved } of lines) {
    const old = log.effectiveEntry(seq);
    if (old && same(old.events, own) && same(old.command, command) && same(old.step, step)) continue;
    events.push(stamp(log, EntryRevised, { seq, command, step, events: own.length, ...(moved && { moved }) }));
    for (const event of own) events.push(event);
  }
  events.push(stamp(log, TimelineRevised, { kept, runs: runsOf(lines.map(({ seq }) => seq)) }));
  return events;
}

const within = (refusal: Refusal): Refusal =>
  refusal.kind === 'invalid' && refusal.path !== 'seq' && !refusal.path.startsWith('command')
    ? { ...refusal, path: `command.${refusal.path}` }
    : refusal;

/** Tells whether an id has been in the combat at any point of the log, in force or not. */
function everIn({ entries }: Log): (id: string) => boolean {
  let ids: ReadonlySet<string> | undefined;
  const named = (event: GameEvent<unknown>): string[] => {
    if (SideFormed.is(event)) return [event.data.side];
    return CombatantJoined.is(event) ? [event.data.actor, event.data.sheet.group ?? event.data.actor] : [];
  };
  return (id) =>
    (ids ??= new Set(entries.flatMap(({ events }) => events.flatMap(named)).map(normalizeId))).has(normalizeId(id));
}

function corrected(log: Log, correction: Correction, roller: CountingRoller): Corrected {
  const rulings = rulingsOf(log, correction);
  const ruling = rulings.at(-1) as GameEvent<unknown>;
  const insertAt = EntryInserted.is(ruling) ? log.indexOf(ruling.data.after) + 1 : log.effectiveEntries.length;
  const changes = changedIntents(log, rulings);
  const kept = untouched(log, changes, insertAt);
  const intents = intentsFrom(
    log,
    kept,
    changes,
    insertAt,
    rulings.find((event) => CorrectionWithdrawn.is(event))?.data.seq,
  );
  const own = EntryInserted.is(ruling) || EntryAmended.is(ruling) ? subjectOf(ruling) : undefined;
  const result = decideAgain(log.stateBefore(kept), intents, {
    roller,
    heldBy: ({ seq, command }) => log.drawsOf(seq, command.type),
    isAbsent: everIn(log),
    brought: own,
  });

  // The command that the correction itself brings is refused as any other would be, never dropped.
  const refusal = result.refused.find(({ seq }) => seq === own)?.refusal;
  if (refusal) throw new RefusalError(refusal);
  const events = [...rulings, ...eventsOf(log, kept, result)];
  const idle =
    rulings.length === 1 && (EntryAmended.is(ruling) ? events.length === 2 : result.vanished.includes(own ?? -1));
  return idle ? { combat: log.combat, events: [], draws: [] } : { combat: result.combat, events, draws: result.draws };
}

/** Decides a correction as the log's next entry. Whether it may drop entries is for the caller to judge. */
export function correct(log: Log, correction: Correction, roller: CountingRoller): Corrected | { refusal: Refusal } {
  const result = catchRefusal(() => corrected(log, correction, roller));
  return 'refusal' in result && 'command' in correction && !bringsDice(correction)
    ? { refusal: within(result.refusal) }
    : result;
}
