import { isEqual } from 'es-toolkit';
import { type Campaign, type CampaignFight, characterById, type Participant } from '../state/campaign.js';
import type { CampaignEvent, CarriedOutcome, ReportEvent } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import type { CharacterStatus, FightReport } from '../state/schemas.js';
import { statusOf } from '../state/status.js';
import { isSameOutcome, isSameResult, outcomeOf } from './fight-outcome.js';
import { statusAfter } from './replay-history.js';

export const isSameStatus = (one: CharacterStatus, other: CharacterStatus): boolean =>
  isEqual(statusOf(one), statusOf(other));

type UncarriedOutcome = CarriedOutcome & { readonly vigour: CharacterStatus };

/** The outcomes of a fight that are neither taken nor dismissed, each with the status that taking it would give. */
function changedOutcomes(campaign: Campaign, fight: CampaignFight): UncarriedOutcome[] {
  return [...fight.participants.values()].flatMap((participant) => {
    const { character, carried, dismissed } = participant;
    const outcome = outcomeOf(fight, participant);
    if (isSameOutcome(outcome, carried)) return [];
    if (dismissed && isSameOutcome(outcome, dismissed)) return [];
    const vigour = statusAfter(campaign, characterById(campaign, character), fight, outcome);
    return [{ combat: fight.id, character, outcome, vigour }];
  });
}

/** Whether a changed outcome leaves the character as they are, both at the fight's end and today. */
function changesNothing(campaign: Campaign, fight: CampaignFight, changed: UncarriedOutcome): boolean {
  const { character, outcome, vigour } = changed;
  const { carried } = fight.participants.get(character) as Participant;
  return isSameResult(outcome, carried) && isSameStatus(vigour, characterById(campaign, character));
}

/** The changed outcomes of a fight that make a difference to the roster. */
export const uncarriedOutcomes = (campaign: Campaign, fight: CampaignFight): UncarriedOutcome[] =>
  changedOutcomes(campaign, fight).filter((changed) => !changesNothing(campaign, fight, changed));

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
 * An outcome that changes nothing is taken without a question, so that a later dismissal falls back on it.
 */
export function eventsForReport(campaign: Campaign, fight: CampaignFight, report: FightReport): CampaignEvent[] {
  const type = reportEventType(fight, report);
  if (!type) return [];
  const event = { type, data: report };
  const carries = type === 'FightSettled' || type === 'FightArchived' || type === 'FightRestored';
  if (!carries && type !== 'FightCorrected') return [event];
  const after = withReport(campaign, fight, event);
  const taken = changedOutcomes(campaign, after).flatMap((changed): CampaignEvent[] => {
    const { combat, character, outcome } = changed;
    if (changesNothing(campaign, after, changed))
      return [{ type: 'OutcomeRestated', data: { combat, character, outcome } }];
    const isLatest = characterById(campaign, character).lastFight?.id === combat;
    return carries && isLatest ? [{ type: 'OutcomeCarried', data: changed }] : [];
  });
  return [event, ...taken];
}

/** A fight as it would be after a report. The campaign is left alone. */
export function withReport(campaign: Campaign, fight: CampaignFight, event: ReportEvent): CampaignFight {
  const fights = new Map([[fight.id, fight]]);
  evolve({ ...campaign, fights, unsettled: new Set() }, event, '');
  return fights.get(fight.id) as CampaignFight;
}
