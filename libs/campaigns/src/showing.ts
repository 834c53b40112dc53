import type { CampaignLog } from './campaign-repository.js';
import { type Campaign, type Character, countedFights, nameOf, openFightOf } from './campaign.js';
import { discrepanciesOf, vigourView } from './discrepancies.js';
import type { Report } from './events.js';
import type { Reconciler } from './reconciler.js';
import { reportOf } from './reports.js';
import type { CampaignSummary, CampaignView, CharacterView, FightSummary } from './views.js';

/** The campaign with its open fights as they stand this moment. Nothing of that is written down until they end. */
export async function withOpenFights(campaign: Campaign, books: Reconciler): Promise<Campaign> {
  const fights = new Map(campaign.fights);
  for (const id of campaign.unsettled) {
    const fight = fights.get(id);
    const log = fight?.report?.archived === false ? await books.readable(id) : undefined;
    if (fight && log && !log.timeline.combat.ended)
      fights.set(id, { ...fight, report: reportOf(campaign, fight, log.timeline, false) });
  }
  return { ...campaign, fights };
}

export function characterView(campaign: Campaign, character: Character): CharacterView {
  const { sheet, retired } = character;
  const fight = openFightOf(campaign, sheet.id);
  const there = fight?.characters.find((one) => one.character === sheet.id);
  return {
    ...sheet,
    name: nameOf(character),
    level: sheet.level ?? 1,
    ...vigourView(character, character),
    retired,
    fight: fight && there ? { id: fight.combat, name: fight.name, hp: there.hp } : null,
  };
}

export const fightSummary = ({ startedAt, report }: { startedAt: string; report: Report }): FightSummary => ({
  id: report.combat,
  name: report.name,
  startedAt,
  status: report.ended ? 'ended' : 'open',
  rounds: report.rounds,
  winner: report.winner ?? null,
  characters: report.characters.map(({ character }) => character),
  ...(!report.allSeen && { hidden: true }),
});

export const campaignView = (id: string, seq: number, campaign: Campaign): CampaignView => ({
  id,
  seq,
  ...campaign.settings,
  foundedAt: campaign.foundedAt,
  characters: [...campaign.roster.values()].map((character) => characterView(campaign, character)),
  bestiary: [...campaign.bestiary.values()],
  combats: countedFights(campaign).map(fightSummary),
  discrepancies: discrepanciesOf(campaign, campaign.fights.values()),
});

export const campaignSummary = ({ id, campaign }: CampaignLog): CampaignSummary => ({
  id,
  name: campaign.settings.name,
  ruleset: campaign.settings.ruleset,
  foundedAt: campaign.foundedAt,
  characters: [...campaign.roster.values()].filter(({ retired }) => !retired).length,
  combats: countedFights(campaign).length,
});
