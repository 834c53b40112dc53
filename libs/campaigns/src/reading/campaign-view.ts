import type { RulesetDocument } from '#engine';
import { localTimeZone } from '#projections';
import { type Campaign, type Character, countedFights, openFightOf } from '../state/campaign.js';
import type { Settings } from '../state/events.js';
import { rulesetIdOf } from '../state/overrides.js';
import type { FightReport } from '../state/schemas.js';
import type { CampaignLog } from '../storage/campaign-repository.js';
import { descendingNumbers } from './descending-numbers.js';
import { discrepanciesOf, statusView } from './discrepancies.js';
import { encounterViews } from './encounter-views.js';
import type { CampaignSummary, CampaignView, CharacterView, FightSummary } from './view-types.js';

export const timeZoneOf = ({ timeZone }: Settings): string => timeZone ?? localTimeZone();

export function characterView(campaign: Campaign, character: Character): CharacterView {
  const { sheet, retired } = character;
  const fight = openFightOf(campaign, sheet.id);
  const there = fight?.characters.find((one) => one.character === sheet.id);
  return {
    ...sheet,
    ...descendingNumbers(campaign.settings, sheet),
    name: sheet.name ?? sheet.id,
    level: sheet.level ?? 1,
    ...statusView(character, character),
    retired,
    fight: fight && there ? { id: fight.combat, name: fight.name, hp: there.hp } : null,
  };
}

export const fightSummary = ({ startedAt, report }: { startedAt: string; report: FightReport }): FightSummary => ({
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
  timeZone: timeZoneOf(campaign.settings),
  ruleset: rulesetIdOf(campaign.settings.ruleset),
  ...(typeof campaign.settings.ruleset === 'object' && { rules: campaign.settings.ruleset as RulesetDocument }),
  foundedAt: campaign.foundedAt,
  characters: [...campaign.roster.values()].map((character) => characterView(campaign, character)),
  bestiary: [...campaign.bestiary.values()],
  encounters: encounterViews(id, campaign),
  combats: countedFights(campaign).map(fightSummary),
  discrepancies: [...campaign.fights.values()].flatMap((fight) => discrepanciesOf(campaign, fight)),
});

export const campaignSummary = ({ id, campaign }: CampaignLog): CampaignSummary => ({
  id,
  name: campaign.settings.name,
  ruleset: rulesetIdOf(campaign.settings.ruleset),
  foundedAt: campaign.foundedAt,
  characters: [...campaign.roster.values()].filter(({ retired }) => !retired).length,
  combats: countedFights(campaign).length,
});
