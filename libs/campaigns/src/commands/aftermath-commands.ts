import { isEqual } from 'es-toolkit';
import { normalizeId, suggestName } from '#engine';
import { invalid, Problem } from '#input';
import { uncarriedOutcomes } from '../carry-over/outcome-to-roster.js';
import { replayHistory } from '../carry-over/replay-history.js';
import { shareCounts, shareOf, termsFor } from '../carry-over/spoils.js';
import { type Campaign, type CampaignFight, characterById, characterNamed, nameOf } from '../state/campaign.js';
import { checkNotInOpenFight } from '../state/character-checks.js';
import type { CampaignEvent } from '../state/events.js';
import type { CharacterReport, FightReport } from '../state/schemas.js';
import { conditionNames } from '../state/status.js';
import type { CampaignCommandOf } from './campaign-commands.js';

type ReportedFight = CampaignFight & { readonly report: FightReport };

function fightNamed({ fights }: Campaign, combat: string): ReportedFight {
  const fight = fights.get(combat);
  if (!fight?.report) throw invalid('combat', `The campaign has no fight "${combat}". Its "combats" give the ids.`);
  return fight as ReportedFight;
}

function endedFight(campaign: Campaign, combat: string): ReportedFight {
  const fight = fightNamed(campaign, combat);
  const { name, ended, archived } = fight.report;
  if (archived) throw new Problem(409, `"${name}" is archived, and counts for nothing. Restore it first.`);
  if (!ended) throw new Problem(409, `"${name}" is still open. End it first.`);
  return fight;
}

function partIn(campaign: Campaign, { report }: ReportedFight, typed: string, path: string): CharacterReport {
  const one = characterNamed(campaign, typed, path);
  const part = report.characters.find(({ character }) => character === one.sheet.id);
  if (!part)
    throw invalid(path, `${nameOf(one)} was not in "${report.name}". Use "give" for someone who stayed behind.`);
  return part;
}

/** Dealing a fight's spoils again replaces what was dealt before. */
export function award(campaign: Campaign, command: CampaignCommandOf<'award'>): CampaignEvent[] {
  const was = endedFight(campaign, command.combat);
  const named = Object.entries(command.shares ?? {}).map(
    ([typed, count]) => [partIn(campaign, was, typed, `shares.${typed}`).character, count] as const,
  );
  const terms = termsFor(campaign, was, { ...command, shares: Object.fromEntries(named) });
  const fight = { ...was, spoils: { ...terms, clock: was.spoils?.clock ?? campaign.clock + 1 } };
  if (isEqual(fight.spoils, was.spoils)) return [];
  if (!was.spoils && ![...shareCounts(fight, terms).values()].some(Boolean))
    throw new Problem(
      409,
      `Nobody of the roster came out of "${was.report.name}" alive. Name who inherits in "shares".`,
    );
  const received = [...fight.participants.values()].flatMap(({ character, carried }): CampaignEvent[] => {
    const share = shareOf(fight, character) ?? { xp: 0, coins: 0 };
    if (isEqual(share, carried.share ?? { xp: 0, coins: 0 })) return [];
    const outcome = { ...carried, share, absent: undefined };
    const { xp, coins } = replayHistory(campaign, characterById(campaign, character), fight, outcome);
    return [{ type: 'ShareReceived', data: { combat: fight.id, character, share, totals: { xp, coins } } }];
  });
  return [{ type: 'SpoilsDealt', data: terms }, ...received];
}

export function keepConditions(campaign: Campaign, command: CampaignCommandOf<'keepConditions'>): CampaignEvent[] {
  const fight = endedFight(campaign, command.combat);
  const { character, conditions: got = [] } = partIn(campaign, fight, command.character, 'character');
  const one = characterById(campaign, character);
  const kept = [...new Set(command.conditions.map(normalizeId))].map((typed, at) => {
    const condition = got.find(({ name }) => normalizeId(name) === typed);
    if (condition) return condition;
    const advice = suggestName(typed, conditionNames(got));
    throw invalid(`conditions.${at}`, `${nameOf(one)} did not come out of that fight newly "${typed}". ${advice}`);
  });
  const inOrder = got.filter((condition) => kept.includes(condition));
  const participant = fight.participants.get(character);
  if (!participant || isEqual(inOrder, participant.carried.kept ?? [])) return [];
  checkNotInOpenFight(campaign, character);
  // A second choice takes the place of the first in the history, so what was cured or caught since stays so.
  const keeps = { names: conditionNames(inOrder), clock: participant.keeps?.clock ?? campaign.clock + 1 };
  const participants = new Map(fight.participants).set(character, { ...participant, keeps });
  const outcome = { ...participant.carried, kept: inOrder, absent: undefined };
  const { conditions } = replayHistory(campaign, one, { ...fight, participants }, outcome);
  return [{ type: 'ConditionsKept', data: { combat: fight.id, character, kept: inOrder, conditions } }];
}

export function ruleOnDiscrepancy(
  campaign: Campaign,
  { type, combat, seq, characters }: CampaignCommandOf<'acceptDiscrepancy'>,
): CampaignEvent[] {
  const fight = fightNamed(campaign, combat);
  if (seq !== undefined && seq !== fight.report.seq)
    throw new Problem(409, `That fight is at entry ${fight.report.seq}, not ${seq}. Look at its discrepancy again.`);
  const named = characters?.map((typed, at) => characterNamed(campaign, typed, `characters.${at}`).sheet.id);
  const outcomes = uncarriedOutcomes(campaign, fight).filter(({ character }) => named?.includes(character) ?? true);
  if (outcomes.length === 0)
    throw new Problem(409, `The roster agrees with "${fight.report.name}" there, so there is nothing to rule on.`);
  return outcomes.map(({ vigour, ...data }) => {
    if (type === 'dismissDiscrepancy') return { type: 'DiscrepancyDismissed', data };
    checkNotInOpenFight(campaign, data.character);
    return { type: 'DiscrepancyAccepted', data: { ...data, vigour } };
  });
}
