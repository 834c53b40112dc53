import { damaged, isId, noSuchCombat } from '#combats';
import { matchName } from '#engine';
import type { EventStore } from '#event-store';
import { invalid, Problem } from '#input';
import { listCombats, summaryOf } from '../combats/list.js';
import { charactersOf } from '../figures/reports.js';
import type { Scope } from '../figures/totals.js';
import type { ReadModels } from '../read-models.js';
import type { Tables } from '../tables.js';

/** A mistyped campaign must not pass for one in which nothing has happened. An imported combat may name one that is not here. */
export async function checkCampaign(store: EventStore, models: ReadModels, campaign?: string): Promise<void> {
  if (campaign === undefined) return;
  const hasCombats = (tables: Tables): boolean =>
    [false, true].some((archived) => listCombats(tables, { campaign, archived }, 1).combats.length > 0);
  if (await models.read(hasCombats)) return;
  if (isId(campaign) && (await store.read(`campaign-${campaign}`, 0, 1)).length > 0) return;
  throw new Problem(404, `There is no campaign "${campaign}". List the campaigns to see their ids.`);
}

/** The scope with its character spelled as the log has it. */
export function knownScope(tables: Tables, scope: Scope): Scope {
  const { combat, campaign, character } = scope;
  if (combat !== undefined) {
    const summary = summaryOf(tables, combat);
    if (!summary) throw noSuchCombat(combat);
    if (summary.damaged) throw damaged(combat, summary.seq + 1);
    if (campaign !== undefined && summary.campaign !== campaign)
      throw invalid('campaign', `Combat ${combat} is not in campaign ${campaign}. Name one or the other.`);
  }
  if (character === undefined) return scope;
  if (combat === undefined && campaign === undefined)
    throw invalid('campaign', 'A character belongs to a campaign. Name the campaign too.');
  return { combat, campaign, character: matchName(character, charactersOf(tables, { combat, campaign })) ?? character };
}
