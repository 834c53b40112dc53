import type { CombatRepository } from '#combats';
import { combatName } from '#engine';
import type { CombatPage, CombatSummary, ListInput, ProjectionQueries } from '#projections';
import { outOfReach } from '../permissions/link-scope.js';
import type { IdentifiedCaller, Link } from '../permissions/link.js';
import { PlayerKnowledge } from './player-knowledge.js';

/** Lists the combats that a caller may see: all for the referee, and those in its scope for a link. */
export class CombatList {
  constructor(
    private readonly projections: ProjectionQueries,
    private readonly combats: CombatRepository,
  ) {}

  async page(query: ListInput, { link }: IdentifiedCaller): Promise<CombatPage> {
    if (!link) return this.projections.list(query);
    if (query.campaign !== undefined && query.campaign !== link.campaign) throw outOfReach('campaign');
    const page = await this.pageInScope(query, link);
    const combats: CombatSummary[] = [];
    for (const summary of page.combats) combats.push(await this.filterSummary(summary, link));
    return { ...page, combats };
  }

  private async pageInScope(query: ListInput, { combat, campaign }: Link): Promise<CombatPage> {
    if (combat === undefined) {
      const page = await this.projections.list({ ...query, campaign });
      return { ...page, combats: page.combats.filter(({ forkOf }) => !forkOf) };
    }
    const summary = await this.projections.summary(combat);
    const matches = (['status', 'ruleset', 'archived'] as const).every(
      (field) => (query[field] ?? summary?.[field]) === summary?.[field],
    );
    return { combats: summary && matches ? [summary] : [], cursor: null };
  }

  private async filterSummary(summary: CombatSummary, link: Link): Promise<CombatSummary> {
    if (summary.damaged) return { ...summary, name: combatName({}), winner: null };
    const { timeline } = await this.combats.open(summary.id);
    const known = new PlayerKnowledge(link, timeline);
    return { ...summary, name: known.fightName(), winner: known.winnerOf(timeline.combat) };
  }
}
