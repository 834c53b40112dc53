import type { CombatPage, CombatSummary } from '#projections';
import type { Caller, Link } from '../caller.js';
import type { Shelf } from '../log/shelf.js';
import type { ListInput } from '../views/inputs.js';
import type { Views } from '../views/views.js';
import { Knowledge } from './knowledge.js';
import { outOfReach } from './scope.js';

interface Sources {
  readonly views: Views;
  readonly shelf: Shelf;
}

async function seenSummary(shelf: Shelf, link: Link, summary: CombatSummary): Promise<CombatSummary> {
  if (summary.damaged) return { ...summary, winner: null };
  const { timeline } = await shelf.open(summary.id);
  return { ...summary, winner: new Knowledge(link, timeline).winnerOf(timeline.combat) };
}

async function reachedPage(views: Views, { combat, campaign }: Link, asked: ListInput): Promise<CombatPage> {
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
