import { archivedBy } from '#combats';
import { isCorrection } from '#engine';
import { type PositionedEntry, StoreUnavailable } from '#event-store';
import { CombatProjection } from './combats/combat-projection.js';
import { loadDossier, saver } from './combats/rows.js';
import type { Timelines } from './combats/timelines.js';
import { Tally } from './figures/tally.js';
import { Totals } from './figures/totals.js';
import { type Indexing, indexRounds } from './search/rounds.js';
import type { Tables } from './tables.js';

/** Awaited often in long work, so that requests get their turn. */
export type Pace = () => Promise<void> | undefined;

/** A run of entries on its way into the tables. It is worked out first, and then written in one short transaction. */
export class Batch {
  /** Each combat that it touches, with what that had put into the totals before. */
  private readonly touched = new Map<string, { readonly dossier: CombatProjection; readonly before: Tally }>();

  constructor(
    private readonly tables: Tables,
    private readonly timelines: Timelines,
  ) {}

  async take(recorded: PositionedEntry): Promise<void> {
    const [, kind, id] = /^(combat|filing)-(.+)$/.exec(recorded.stream) ?? [];
    if (id === undefined) return;
    const dossier = this.dossier(id);
    if (kind === 'filing') dossier.file(archivedBy(recorded));
    else if (!dossier.damaged) await this.enter(dossier, recorded);
  }

  /** Gives the function that writes it. */
  async close(pace: Pace): Promise<() => void> {
    const totals = new Totals();
    const saves: (() => Indexing)[] = [];
    for (const { dossier, before } of this.touched.values()) {
      totals.add(dossier.campaign, dossier.contribution().less(before));
      const save = saver(this.tables, dossier);
      saves.push(() => ({ combat: save(), ...dossier.indexing() }));
      await pace();
    }
    return () => {
      indexRounds(
        this.tables,
        saves.map((save) => save()),
      );
      totals.write(this.tables);
    };
  }

  /** Whatever is wrong with one combat's log marks that combat, and leaves the others alone. */
  private async enter(dossier: CombatProjection, recorded: PositionedEntry): Promise<void> {
    try {
      const entry = this.timelines.unseal(dossier.id, recorded, dossier.head);
      if (!isCorrection(entry.command)) return dossier.add(entry, recorded.hash);
      const { timeline, kept, removed } = await this.timelines.correct(dossier.id, entry, recorded);
      dossier.correct(timeline, kept, removed, recorded.hash);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      dossier.spoil();
    }
  }

  private dossier(id: string): CombatProjection {
    let touched = this.touched.get(id);
    if (!touched) {
      const stored = loadDossier(this.tables, id);
      touched = { dossier: stored ?? CombatProjection.blank(id), before: stored?.contribution() ?? new Tally() };
      this.touched.set(id, touched);
    }
    return touched.dossier;
  }
}
