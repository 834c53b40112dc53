import { join } from 'node:path';
import { type CombatRepository, decodeEntry, pacer } from '#combats';
import { sha256, type StoreLocation } from '#event-store';
import { invalid, Problem } from '#input';
import { type CombatPage, type CombatSummary, listCombats, summaryOf } from '../combats/list.js';
import { diceFairness, type DiceFairness } from '../figures/dice.js';
import type { ReportName, ReportRow } from '../figures/figures.js';
import { type Career, careerOf, rowsOf } from '../figures/reports.js';
import type { Scope } from '../figures/totals.js';
import { type Progress, ReadModels } from '../read-models.js';
import { findRounds, telltale } from '../search/find.js';
import type { Tables } from '../tables.js';
import { cluesOf } from './clues.js';
import { COMBATS_A_PAGE, type ListInput, ROUNDS_A_PAGE, type SearchInput } from './inputs.js';
import { checkCampaign, knownScope } from './scope.js';

export interface RoundFound {
  readonly combat: string;
  readonly name: string;
  readonly round: number;
  readonly at: string;
  /** The entry and the sentence that fit best. */
  readonly seq: number;
  readonly text: string;
}

export interface RoundPage {
  readonly rounds: readonly RoundFound[];
  readonly cursor: string | null;
}

/** Each store has its own file, whatever password it is reached with. */
export const viewsFile = ({ data, store }: StoreLocation): string =>
  join(data, store ? `views-${sha256(store.replace(/^.*@|^.*?\/\/|\?.*$/g, '')).slice(0, 12)}.db` : 'views.db');

function placeOf(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d+$/.test(cursor) && Number.isSafeInteger(Number(cursor))) return Number(cursor);
  throw invalid('cursor', 'This is no cursor. Send the one from the last page, or none.');
}

/** What is asked across combats: lists, searches and figures. Each answer takes in all that was stored before it. */
export class ProjectionQueries {
  private readonly models: ReadModels;

  constructor(
    private readonly shelf: CombatRepository,
    file: string,
  ) {
    this.models = new ReadModels({ store: shelf.store, file, unseal: decodeEntry, pacer });
  }

  async list({ limit = COMBATS_A_PAGE, cursor, ...filter }: ListInput = {}): Promise<CombatPage> {
    const before = placeOf(cursor);
    const page = await this.models.read((tables) => listCombats(tables, filter, limit, before));
    if (page.combats.length === 0) await checkCampaign(this.shelf.store, this.models, filter.campaign);
    return page;
  }

  summary(id: string): Promise<CombatSummary | undefined> {
    return this.models.read((tables) => summaryOf(tables, id));
  }

  async search({ limit = ROUNDS_A_PAGE, cursor, ...asked }: SearchInput): Promise<RoundPage> {
    const [clues, before] = [cluesOf(asked), placeOf(cursor)];
    const found = await this.within(asked, (tables) => findRounds(tables, clues, limit + 1, before));
    const page = found.slice(0, limit);
    const rounds = new Map<string, RoundFound>();
    const pace = pacer();
    for (const { combat, name, round, at } of page) {
      const log = await this.shelf.open(combat).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
      const told = log && telltale(log.timeline, round, clues);
      if (!told) continue;
      // The reason for taking back a whole round outlives that round.
      const shown = Math.min(round, log.timeline.combat.round);
      rounds.set(`${combat} ${shown}`, { combat, name, round: shown, at, seq: told.seq, text: told.text });
      await pace();
    }
    return { rounds: [...rounds.values()], cursor: found.length > limit ? String(page.at(-1)?.id) : null };
  }

  async report(figure: ReportName, scope: Scope = {}): Promise<{ rows: ReportRow[] }> {
    return { rows: await this.within(scope, (tables, known) => rowsOf(tables, figure, known)) };
  }

  async dice(scope: Scope = {}): Promise<{ dice: DiceFairness[] }> {
    return { dice: await this.within(scope, diceFairness) };
  }

  /** `character` is the id exactly as the roster spells it. */
  career(campaign: string, character: string): Promise<Career> {
    return this.models.read((tables) => careerOf(tables, campaign, character));
  }

  /** Makes the read models again from the log. */
  rebuild(progress?: Progress): Promise<void> {
    return this.models.rebuild(progress);
  }

  /** Keeps up with the log in the background until `close`, so that no query has far to catch up. */
  follow(onFault: (error: unknown) => void): void {
    void this.models.follow(onFault);
  }

  close(): Promise<void> {
    return this.models.close();
  }

  private async within<T>(scope: Scope, query: (tables: Tables, scope: Scope) => T): Promise<T> {
    await checkCampaign(this.shelf.store, this.models, scope.campaign);
    return this.models.read((tables) => query(tables, knownScope(tables, scope)));
  }
}
