import {
  initialState,
  type Combat,
  CombatStarted,
  type Draw,
  evolve,
  type GameEvent,
  type CombatSettings,
} from '../combat/index.js';
import { rulesetNamed } from '../rulesets.js';
import { type DecidedEntry, type Entry, isCorrection, type EffectiveEntry } from './entry.js';
import { revisedEntries, seqsOf, TimelineRevised } from './revisions.js';

/** A state is kept before every so many lines, so that going back costs the same in a fight of any length. */
const STRIDE = 64;

/** What an entry said until a correction changed or removed it. */
export interface Superseded {
  readonly line: EffectiveEntry;
  readonly by: number;
}

export const foldEvents = (combat: Combat, events: readonly GameEvent[]): Combat => events.reduce(evolve, combat);

/** Turns a log into the fight as it now stands. It holds no rule, and everything reads a log through it. */
export class Timeline<E extends DecidedEntry = Entry> {
  /** The log, by seq. */
  readonly entries: E[] = [];
  /** The entries in force, in the order of play. */
  readonly effectiveEntries: EffectiveEntry[] = [];
  readonly corrections: E[] = [];
  readonly superseded: Superseded[] = [];
  /** For each correction, the entries that it decided again, in the order that they had before it. */
  readonly formerOrder = new Map<number, readonly number[]>();
  readonly settings: CombatSettings;
  combat: Combat;
  private readonly bySeq = new Map<number, EffectiveEntry>();
  private readonly landmarks: Combat[] = [];
  private readonly laterDraws = new Map<number, { type: string; draw: Draw }[]>();

  /** `entries` begins with the creation. */
  constructor(entries: readonly E[]) {
    const first = entries[0]?.events[0];
    const ruleset = first && CombatStarted.is(first) ? rulesetNamed(first.data.ruleset) : undefined;
    if (!first || !ruleset || !CombatStarted.is(first))
      throw new Error('The log does not begin a combat under a known ruleset');
    this.settings = first.data;
    this.combat = initialState(ruleset);
    for (const entry of entries) this.add(entry);
  }

  get seq(): number {
    return this.entries.length - 1;
  }

  /** Takes in the next entry. `after` is the state that it leads to, if that is at hand. */
  add(entry: E, after?: Combat): void {
    this.entries.push(entry);
    if (isCorrection(entry.command)) this.revise(entry);
    else this.push(entry as EffectiveEntry, after);
  }

  /** The timeline as it stood after an entry. */
  asOf(seq: number): Timeline<E> {
    return seq === this.seq ? this : new Timeline(this.entries.slice(0, seq + 1));
  }

  /** The state as it stood after an entry, whatever was corrected later. */
  stateAfter(seq: number): Combat {
    if ((this.corrections.at(-1)?.seq ?? 0) > seq) return this.asOf(seq).combat;
    return this.stateBefore(this.effectiveEntries.length - (this.seq - seq));
  }

  /** The state before the line at an index. */
  stateBefore(index: number): Combat {
    if (index >= this.effectiveEntries.length) return this.combat;
    const from = index - (index % STRIDE);
    const landmark = this.landmarks[from / STRIDE] as Combat;
    return this.effectiveEntries
      .slice(from, index)
      .reduce((combat, { events }) => foldEvents(combat, events), landmark);
  }

  /** An entry, if it is in force. */
  effectiveEntry(seq: number): EffectiveEntry | undefined {
    return this.bySeq.get(seq);
  }

  indexOf(seq: number): number {
    return this.bySeq.has(seq) ? this.effectiveEntries.findLastIndex((line) => line.seq === seq) : -1;
  }

  /** All that the server ever threw for an entry while its command was of this type. */
  drawsOf(seq: number, type: string): readonly Draw[] {
    const entry = this.entries[seq];
    const first = entry?.command.type === type ? (entry.draws ?? []) : [];
    const later = this.laterDraws.get(seq);
    return later ? [...first, ...later.filter((one) => one.type === type).map(({ draw }) => draw)] : first;
  }

  private push(line: EffectiveEntry, after = foldEvents(this.combat, line.events)): void {
    if (this.effectiveEntries.length % STRIDE === 0)
      this.landmarks[this.effectiveEntries.length / STRIDE] = this.combat;
    this.effectiveEntries.push(line);
    this.bySeq.set(line.seq, line);
    this.combat = after;
  }

  private revise(correction: E): void {
    const order = correction.events.at(-1);
    if (!order || !TimelineRevised.is(order))
      throw new Error(`The correction in entry ${correction.seq} gives no order`);
    const revised = new Map(revisedEntries(correction.events).map((line) => [line.seq, line]));
    const after = seqsOf(order.data.runs).map((seq) => (revised.get(seq) ?? this.bySeq.get(seq)) as EffectiveEntry);

    this.combat = this.stateBefore(order.data.kept);
    const before = this.effectiveEntries.splice(order.data.kept);
    for (const { seq } of before) this.bySeq.delete(seq);
    for (const line of after) this.push(line);
    for (const line of before)
      if (this.bySeq.get(line.seq) !== line) this.superseded.push({ line, by: correction.seq });

    for (const { seq = correction.seq, ...draw } of correction.draws ?? []) {
      const draws = this.laterDraws.get(seq) ?? [];
      draws.push({ type: revised.get(seq)?.command.type ?? '', draw });
      this.laterDraws.set(seq, draws);
    }
    this.formerOrder.set(
      correction.seq,
      before.map(({ seq }) => seq),
    );
    this.corrections.push(correction);
  }
}
