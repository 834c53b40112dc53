import { CombatStarted, type EffectiveEntry, type Entry, type Timeline } from '#engine';
import { countEvent, countOutcome } from '../figures/counting.js';
import { type Cells, Tally } from '../figures/tally.js';
import { type Mention, mentionsOf, mentionsSince, openingWords, roundCorrected } from '../search/mentions.js';
import type { Indexing } from '../search/rounds.js';
import type { CombatSummary } from './list.js';
import { Standing, type StandingData } from './standing.js';

type Facts = Omit<CombatSummary, 'status' | 'round' | 'winner'> & {
  readonly head: string | null;
  readonly naturals: boolean;
};

export interface CombatProjectionData {
  readonly facts: Facts;
  readonly standing: StandingData;
  readonly cells: Cells;
}

/** All that the read models know of one combat. A plain entry adds to it without a look at the earlier ones. */
export class CombatProjection {
  private facts: Facts;
  private standing: Standing;
  private readonly tally: Tally;
  /** For the search index: what was told since the dossier was loaded, and the first round that a correction changed. */
  private mentions: Mention[] = [];
  private retoldFrom = Infinity;

  constructor({ facts, standing, cells }: CombatProjectionData) {
    this.facts = facts;
    this.standing = new Standing(standing);
    this.tally = new Tally(cells);
  }

  static blank(id: string): CombatProjection {
    const unknown = { name: 'Unreadable combat', ruleset: '', campaign: null, forkOf: null, naturals: false };
    const empty = { seq: -1, head: null, createdAt: '', updatedAt: '', archived: false, damaged: false };
    return new CombatProjection({ facts: { id, ...unknown, ...empty }, standing: new Standing().toJSON(), cells: [] });
  }

  get id(): string {
    return this.facts.id;
  }

  get head(): string | null {
    return this.facts.head;
  }

  get campaign(): string | null {
    return this.facts.campaign;
  }

  get damaged(): boolean {
    return this.facts.damaged;
  }

  /** Whether it has a part in the totals and in searches beyond itself. */
  get counts(): boolean {
    const { seq, archived, damaged, forkOf } = this.facts;
    return seq >= 0 && !archived && !damaged && !forkOf;
  }

  get summary(): CombatSummary {
    const { id, name, ruleset, seq, campaign, forkOf, archived, damaged, createdAt, updatedAt } = this.facts;
    const { ended, round, winner } = this.standing;
    const status = ended ? 'ended' : 'open';
    return { id, name, ruleset, status, round, seq, winner, campaign, forkOf, archived, damaged, createdAt, updatedAt };
  }

  /** The side on which a character stands. */
  sideOf(character: string): string | undefined {
    return [...this.standing.members.values()].find((member) => member.character === character)?.side;
  }

  add(entry: Entry, hash: string): void {
    if (entry.seq === 0) this.begin(entry);
    this.count([entry as EffectiveEntry], 1);
    for (const mention of mentionsOf(entry, entry.at, this.standing)) this.mentions.push(mention);
    this.reach(entry, hash);
  }

  /** Takes back the lines that a correction found after the first `kept`, and counts those that stand there now. */
  correct(timeline: Timeline, kept: number, removed: readonly EffectiveEntry[], hash: string): void {
    const correction = timeline.entries.at(-1) as Entry;
    const parting = timeline.stateBefore(kept);
    const { opening } = this.standing;
    const standingOpening = removed.some(({ seq }) => seq === opening?.seq) ? undefined : opening;
    this.standing = Standing.of(parting);
    this.count(removed, -1);
    this.standing = Standing.of(parting, standingOpening);
    this.count(timeline.effectiveEntries.slice(kept), 1);

    const from = Math.min(roundCorrected(timeline, correction), parting.round);
    this.retoldFrom = Math.min(this.retoldFrom, from);
    this.mentions = [...this.mentions.filter(({ round }) => round < from), ...mentionsSince(timeline, from)];
    this.reach(correction, hash);
  }

  file(archived: boolean): void {
    this.facts = { ...this.facts, archived };
  }

  spoil(): void {
    this.facts = { ...this.facts, damaged: true };
  }

  /** Its own figures. */
  figures(): Tally {
    const figures = this.tally.copy();
    countOutcome(figures, this.facts.ruleset, this.standing);
    return figures;
  }

  /** What it puts into the totals. */
  contribution(): Tally {
    return this.counts ? this.figures() : new Tally();
  }

  indexing(): Omit<Indexing, 'combat'> {
    return { everyRound: openingWords(this.facts), mentions: this.mentions, retoldFrom: this.retoldFrom };
  }

  toJSON(): CombatProjectionData {
    return { facts: this.facts, standing: this.standing.toJSON(), cells: this.tally.cells() };
  }

  private begin({ events: [first], at, forkOf }: Entry): void {
    if (!first || !CombatStarted.is(first)) throw new Error('The log does not begin a combat');
    const { name, ruleset, campaign = null, options } = first.data;
    const origin = forkOf ? { combat: forkOf.combat, seq: forkOf.seq } : null;
    const naturals = options.naturals === true;
    this.facts = { ...this.facts, name, ruleset, campaign, naturals, forkOf: origin, createdAt: at };
  }

  private count(lines: readonly EffectiveEntry[], sign: 1 | -1): void {
    const counting = { tally: this.tally, standing: this.standing, naturals: this.facts.naturals, sign };
    for (const { events } of lines) {
      for (const event of events) {
        this.standing.follow(event);
        countEvent(counting, event);
      }
    }
  }

  private reach({ seq, at }: Entry, head: string): void {
    this.facts = { ...this.facts, seq, head, updatedAt: at };
  }
}
