import type { Caller, CombatRepository, Link } from '#combats';
import type { CombatPage, CombatSummary, ListInput, ProjectionQueries } from '#projections';
import { outOfReach } from '../scope.js';
import { PlayerKnowledge } from './player-knowledge.js';

interface Sources {
  readonly views: ProjectionQueries;
  readonly shelf: CombatRepository;
}

async function seenSummary(shelf: CombatRepository, link: Link, summary: CombatSummary): Promise<CombatSummary> {
  if (summary.damaged) return { ...summary, winner: null };
  const { timeline } = await shelf.open(summary.id);
  return { ...summary, winner: new PlayerKnowledge(link, timeline).winnerOf(timeline.combat) };
}

async function reachedPage(
  views: ProjectionQueries,
  { combat, campaign }: Link,
  asked: ListInput,
): Promise<CombatPage> {
  if (combat === undefined) {
    const page = await views.list({ ...asked, campaign });
    return { ...page, combats: page.combats.filter(({ forkOf }) => !forkOf) };
  }
  const own = await views.summary(combat);
  const fits = (['status', 'ruleset', 'archived'] as const).every(
    (field) => (asked[field] ?? own?.[field]) === own?.[field],
  );
  return { combats: own && fits ? [own] : [], cursor: null };
}

/** The list of combats, cut down to those that the caller reaches. */
export async function seenList({ views, shelf }: Sources, { link }: Caller, asked: ListInput): Promise<CombatPage> {
  if (!link) return views.list(asked);
  if (asked.campaign !== undefined && asked.campaign !== link.campaign) throw outOfReach('campaign');
  const page = await reachedPage(views, link, asked);
  const combats: CombatSummary[] = [];
  for (const summary of page.combats) combats.push(await seenSummary(shelf, link, summary));
  return { ...page, combats };
}
