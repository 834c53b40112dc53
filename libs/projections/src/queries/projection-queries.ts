import { join } from 'node:path';
import { type CombatRepository, combatStreamName, pacer } from '#combats';
import { sha256, type StoreLocation } from '#event-store';
import { invalid, Problem } from '#input';
import { type CombatPage, type CombatSummary, listCombats, findSummary } from '../combats/combat-list.js';
import type { DiceFairness } from '../analytics/dice-fairness.js';
import type { ReportName, ReportRow } from '../analytics/report-definitions.js';
import { type Career, careerOf, diceFairness, reportRows } from './analytics-queries.js';
import type { Scope } from '../analytics/totals.js';
import { type CatchUpElsewhere, type Progress, Projector } from '../projector/projector.js';
import { bestMention, findRounds, type RoundRow } from '../search/find-rounds.js';
import type { ReadModelDatabase } from '../database/read-model-database.js';
import { toSearchCriteria } from './search-criteria.js';
import { COMBATS_PER_PAGE, type ListInput, ROUNDS_PER_PAGE, type SearchInput } from './query-inputs.js';
import { checkCampaign, resolveScope } from './check-scope.js';

export interface RoundMatch extends Omit<RoundRow, 'id'> {
  /** The entry and the sentence that fit best. */
  readonly seq: number;
  readonly text: string;
}

export interface RoundPage {
  readonly rounds: readonly RoundMatch[];
  readonly cursor: string | null;
}

/** The file of the read models. Each store has its own, whatever password it is reached with. */
export const viewsFile = ({ data, store }: StoreLocation): string =>
  join(data, store ? `views-${sha256(store.replace(/^.*@|^.*?\/\/|\?.*$/g, '')).slice(0, 12)}.db` : 'views.db');

function parseCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d+$/.test(cursor) && Number.isSafeInteger(Number(cursor))) return Number(cursor);
  throw invalid('cursor', 'This is no cursor. Send the one from the last page, or none.');
}

/** Queries across combats: lists, searches and reports. Each answer reflects all that was stored before the call. */
export class ProjectionQueries {
  private readonly projector: Projector;

  constructor(
    private readonly combatRepository: CombatRepository,
    file: string,
  ) {
    this.projector = new Projector(combatRepository, file);
  }

  async list({ limit = COMBATS_PER_PAGE, cursor, ...filter }: ListInput = {}): Promise<CombatPage> {
    const before = parseCursor(cursor);
    const page = await this.projector.read((db) => listCombats(db, filter, limit, before));
    if (page.combats.length === 0) await checkCampaign(this.combatRepository.store, this.projector, filter.campaign);
    return { ...page, combats: await Promise.all(page.combats.map((summary) => this.withDamage(summary))) };
  }

  summary(id: string): Promise<CombatSummary | undefined> {
    return this.projector.read((db) => findSummary(db, id));
  }

  async search({ limit = ROUNDS_PER_PAGE, cursor, ...input }: SearchInput): Promise<RoundPage> {
    const [criteria, before] = [toSearchCriteria(input), parseCursor(cursor)];
    const found = await this.readInScope(input, (db) => findRounds(db, criteria, limit + 1, before));
    const page = found.slice(0, limit);
    const rounds = new Map<string, RoundMatch>();
    const pace = pacer();
    for (const { combat, name, round, at } of page) {
      const log = await this.combatRepository.open(combat).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
      const mention = log && bestMention(log.timeline, round, criteria);
      if (!mention) continue;
      // A correction's reason can belong to a round that the correction removed. The last round stands in for it.
      const shown = Math.min(round, log.timeline.combat.round);
      rounds.set(`${combat} ${shown}`, { combat, name, round: shown, at, seq: mention.seq, text: mention.text });
      await pace();
    }
    return { rounds: [...rounds.values()], cursor: found.length > limit ? String(page.at(-1)?.id) : null };
  }

  async report(report: ReportName, scope: Scope = {}): Promise<{ rows: ReportRow[] }> {
    return { rows: await this.readInScope(scope, (db, known) => reportRows(db, report, known)) };
  }

  async dice(scope: Scope = {}): Promise<{ dice: DiceFairness[] }> {
    return { dice: await this.readInScope(scope, diceFairness) };
  }

  /** `character` is the id exactly as the roster spells it. */
  career(campaign: string, character: string): Promise<Career> {
    return this.projector.read((db) => careerOf(db, campaign, character));
  }

  /** Makes the read models again from the log. */
  rebuild(progress?: Progress): Promise<void> {
    return this.projector.rebuild(progress);
  }

  /** Keeps up with the log in the background until `close`, so that no query has far to catch up. Heavy
   * batches are from then on left to `elsewhere`. */
  follow(onFault: (error: unknown) => void, elsewhere?: CatchUpElsewhere): void {
    void this.projector.follow(onFault, elsewhere);
  }

  /** Projects all that is stored, and gives the `build` of the checkpoint. */
  catchUp(): Promise<string> {
    return this.projector.read(({ checkpoint }) => checkpoint.build);
  }

  close(): Promise<void> {
    return this.projector.close();
  }

  /** A store may hide a stream after its entries were projected, and show it again. So this is asked, not projected. */
  private async withDamage(summary: CombatSummary): Promise<CombatSummary> {
    const hidden = await this.combatRepository.store.hides?.(combatStreamName(summary.id));
    return hidden ? { ...summary, damaged: true } : summary;
  }

  private async readInScope<T>(scope: Scope, query: (db: ReadModelDatabase, scope: Scope) => T): Promise<T> {
    await checkCampaign(this.combatRepository.store, this.projector, scope.campaign);
    return this.projector.read((db) => query(db, resolveScope(db, scope)));
  }
}
