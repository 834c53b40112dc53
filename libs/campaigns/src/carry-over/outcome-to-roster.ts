import {
  type Campaign,
  type CampaignFight,
  type Character,
  characterById,
  type Participant,
} from '../state/campaign.js';
import type { CampaignEvent, CarriedOutcome, CharacterStatus, FightReport, ReportEvent } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { spentOf, spentSlots } from '../state/spell-slots.js';

/** What a fight, as last reported, does to one character. While it is open, that is what the roster has taken. */
function outcomeOf({ report, deathAt }: CampaignFight, participant: Participant): CharacterStatus {
  if (!report || (!report.ended && !report.archived)) return participant.taken;
  const end = report.archived
    ? undefined
    : report.characters.find(({ character }) => character === participant.character);
  if (!end) return { hp: participant.hp, spent: {}, dead: false };
  return { hp: Math.min(end.hp, participant.maxHp), spent: end.spent, dead: end.hp <= deathAt };
}

export const spellsOf = (...statuses: readonly CharacterStatus[]): string[] => [
  ...new Set(statuses.flatMap(({ spent }) => Object.keys(spent))),
];

export const isSameStatus = (one: CharacterStatus, other: CharacterStatus): boolean =>
  one.hp === other.hp &&
  one.dead === other.dead &&
  spellsOf(one, other).every((spell) => spentOf(one.spent, spell) === spentOf(other.spent, spell));

/** The status once `outcome` replaces the one taken before. What was set outright since, as by a rest, stays. */
function statusAfter(
  character: Character,
  combat: string,
  { taken, since }: Participant,
  outcome: CharacterStatus,
): CharacterStatus {
  const { sheet, hp, spent, dead, diedIn, hpSetAt, slotsSetAt } = character;
  const newlySpent = (spell: string): number => spentOf(outcome.spent, spell) - spentOf(taken.spent, spell);
  return {
    hp: hpSetAt > since ? hp : Math.min(sheet.maxHp, hp + outcome.hp - taken.hp),
    spent: slotsSetAt > since ? spent : spentSlots(sheet.spells, ({ id }) => spentOf(spent, id) + newlySpent(id)),
    dead: outcome.dead === taken.dead ? dead : outcome.dead || (dead && diedIn !== combat),
  };
}

/** The outcomes of a fight that the roster has not taken yet, each with the status that taking it would give. */
export function uncarriedOutcomes(campaign: Campaign, fight: CampaignFight): Required<CarriedOutcome>[] {
  return [...fight.participants.values()].flatMap((participant) => {
    const { character, taken } = participant;
    const outcome = outcomeOf(fight, participant);
    if (isSameStatus(outcome, taken)) return [];
    const vigour = statusAfter(characterById(campaign, character), fight.id, participant, outcome);
    return [{ combat: fight.id, character, outcome, vigour }];
  });
}

const characterIdsOf = ({ characters }: FightReport): string =>
  JSON.stringify(characters.map(({ character }) => character));

/** The type of event that records a report, or none if nothing that matters to the campaign has changed. */
function reportEventType(
  { report: was, pendingRequest }: CampaignFight,
  now: FightReport,
): ReportEvent['type'] | undefined {
  if (now.archived !== (was?.archived ?? false)) return now.archived ? 'FightArchived' : 'FightRestored';
  if (now.ended && !was?.ended) return 'FightSettled';
  if (!was) return 'FightOpened';
  if (was.ended && !now.ended) return 'FightReopened';
  if (now.ended && now.seq !== was.seq) return 'FightCorrected';
  return pendingRequest || characterIdsOf(was) !== characterIdsOf(now) ? 'FightUpdated' : undefined;
}

/**
 * The events that bring the campaign up to a report. When a fight ends or is archived, its outcome goes to those of its
 * characters whom nothing else has changed since; for the others, and after any correction, it is a discrepancy.
 */
export function eventsForReport(campaign: Campaign, fight: CampaignFight, report: FightReport): CampaignEvent[] {
  const type = reportEventType(fight, report);
  if (!type) return [];
  const event = { type, data: report };
  if (type !== 'FightSettled' && type !== 'FightArchived' && type !== 'FightRestored') return [event];
  const after = withReport(campaign, fight, event);
  const carried = uncarriedOutcomes(campaign, after).filter(
    ({ character }) => characterById(campaign, character).lastFight === fight.id,
  );
  return [event, ...carried.map((data) => ({ type: 'OutcomeCarried' as const, data }))];
}

/** A fight as it would be after a report. The campaign is left alone. */
export function withReport(campaign: Campaign, fight: CampaignFight, event: ReportEvent): CampaignFight {
  const fights = new Map([[fight.id, fight]]);
  evolve({ ...campaign, fights, unsettled: new Set() }, event, '');
  return fights.get(fight.id) as CampaignFight;
}
