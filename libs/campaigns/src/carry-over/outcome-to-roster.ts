import { isEqual } from 'es-toolkit';
import { type Campaign, type CampaignFight, characterById } from '../state/campaign.js';
import type { CampaignEvent, CarriedOutcome, ReportEvent } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import type { CharacterStatus, FightReport } from '../state/schemas.js';
import { statusOf } from '../state/status.js';
import { isSameOutcome, isSameResult, outcomeOf } from './fight-outcome.js';
import { statusAfter } from './replay-history.js';

export const isSameStatus = (one: CharacterStatus, other: CharacterStatus): boolean =>
  isEqual(statusOf(one), statusOf(other));

type UncarriedOutcome = CarriedOutcome & { readonly vigour: CharacterStatus };

/** The outcomes of a fight that the roster has not taken, each with the status that taking it would give. */
export function uncarriedOutcomes(campaign: Campaign, fight: CampaignFight): UncarriedOutcome[] {
  return [...fight.participants.values()].flatMap((participant) => {
    const { character, carried, dismissed } = participant;
    const outcome = outcomeOf(fight, participant);
    if (isSameOutcome(outcome, carried)) return [];
    if (dismissed && isSameOutcome(outcome, dismissed)) return [];
    const one = characterById(campaign, character);
    const vigour = statusAfter(campaign, one, fight, outcome);
    if (isSameResult(outcome, carried) && isSameStatus(vigour, one)) return [];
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
    ({ character }) => characterById(campaign, character).lastFight?.id === fight.id,
  );
  return [event, ...carried.map((data) => ({ type: 'OutcomeCarried' as const, data }))];
}

/** A fight as it would be after a report. The campaign is left alone. */
export function withReport(campaign: Campaign, fight: CampaignFight, event: ReportEvent): CampaignFight {
  const fights = new Map([[fight.id, fight]]);
  evolve({ ...campaign, fights, unsettled: new Set() }, event, '');
  return fights.get(fight.id) as CampaignFight;
}
