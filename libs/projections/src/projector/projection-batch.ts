import { archivedBy, decodeEntry, pacer } from '#combats';
import { isCorrection } from '#engine';
import { type PositionedEntry, StoreUnavailable } from '#event-store';
import { CombatProjection } from './combat-projection.js';
import { loadProjection, prepareSave } from './projection-storage.js';
import type { TimelineCache } from './timeline-cache.js';
import { Tally } from '../analytics/tally.js';
import { TotalsUpdate } from '../analytics/totals.js';
import { type IndexUpdate, indexRounds } from '../search/index-rounds.js';
import type { ReadModelDatabase } from '../database/read-model-database.js';

/** Projects a run of entries in memory first, so that the transaction that writes the result is short. */
export class ProjectionBatch {
  /** Each combat that the batch changes, with what that combat added to the totals before. */
  private readonly touched = new Map<string, { readonly projection: CombatProjection; readonly before: Tally }>();

  constructor(
    private readonly db: ReadModelDatabase,
    private readonly timelines: TimelineCache,
  ) {}

  async add(recorded: PositionedEntry): Promise<void> {
    const [, kind, id] = /^(combat|filing)-(.+)$/.exec(recorded.stream) ?? [];
    if (id === undefined) return;
    const projection = this.projectionOf(id);
    if (kind === 'filing') projection.update({ archived: archivedBy(recorded) });
    else if (!projection.facts.damaged) await this.project(projection, recorded);
  }

  /** Returns the function that writes the batch, to be called within a transaction. */
  async prepareWrite(): Promise<() => void> {
    const pace = pacer();
    const totals = new TotalsUpdate();
    const saves: (() => IndexUpdate)[] = [];
    for (const { projection, before } of this.touched.values()) {
      totals.add(projection.facts.campaign, projection.contribution().subtract(before));
      const save = prepareSave(this.db, projection);
      saves.push(() => ({ combat: save(), ...projection.indexUpdate() }));
      await pace();
    }
    return () => {
      const indexUpdates = saves.map((save) => save());
      indexRounds(this.db, indexUpdates);
      totals.write(this.db);
    };
  }

  /** An error in one combat's log marks that combat as damaged, and leaves the others alone. */
  private async project(projection: CombatProjection, recorded: PositionedEntry): Promise<void> {
    try {
      const entry = decodeEntry(projection.facts.id, recorded, projection.facts.head);
      if (!isCorrection(entry.command)) return projection.add(entry, recorded.hash);
      const { timeline, kept, removed } = await this.timelines.applyCorrection(projection.facts.id, entry, recorded);
      projection.correct(timeline, kept, removed, recorded.hash);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      projection.update({ damaged: true });
    }
  }

  private projectionOf(id: string): CombatProjection {
    let touched = this.touched.get(id);
    if (!touched) {
      const stored = loadProjection(this.db, id);
      touched = { projection: stored ?? CombatProjection.blank(id), before: stored?.contribution() ?? new Tally() };
      this.touched.set(id, touched);
    }
    return touched.projection;
  }
}
