import { isEqual } from 'es-toolkit';
import { normalizeId } from '#engine';
import { type CampaignFight, noOutcome, type Participant } from '../state/campaign.js';
import type { Outcome } from '../state/schemas.js';
import { shareOf } from './spoils.js';

/** What a fight, as last reported, does to one character. While it is open, that is what the roster has taken. */
export function outcomeOf(fight: CampaignFight, participant: Participant): Outcome {
  const { report, deathAt } = fight;
  if (!report || (!report.ended && !report.archived)) return participant.carried;
  const end = report.archived ? undefined : report.characters.find((one) => one.character === participant.character);
  if (!end) return noOutcome(participant);
  const { character, conditions = [], ...toll } = end;
  const names = participant.keeps?.names.map(normalizeId) ?? [];
  const kept = conditions.filter(({ name }) => names.includes(normalizeId(name)));
  const share = shareOf(fight, character);
  return {
    ...toll,
    hp: Math.min(end.hp, participant.maxHp),
    dead: end.hp <= deathAt,
    ...(kept.length > 0 && { kept }),
    ...(share && { share }),
  };
}

const NO_SHARE = { xp: 0, coins: 0 };

const resultOf = (outcome: Outcome): unknown[] => {
  const { hp, dead, spent, used = {}, slotsSet = {}, usesSet = {}, cured = [], kept = [], share = NO_SHARE } = outcome;
  return [hp, dead, spent, used, slotsSet, usesSet, cured, kept, share];
};

/** Whether two outcomes leave the character the same as the fight was played, by whatever wounds and healing. */
export const isSameResult = (one: Outcome, other: Outcome): boolean => isEqual(resultOf(one), resultOf(other));

export const isSameOutcome = (one: Outcome, other: Outcome): boolean =>
  isSameResult(one, other) && isEqual(one.course, other.course);

/**
 * The outcome that a replay uses: the one that the roster took. A fight that did nothing to a character is archived and
 * restored without an event for them, so only its latest outcome says whether they were `absent`.
 */
export function outcomeInForce(fight: CampaignFight, participant: Participant): Outcome {
  const latest = outcomeOf(fight, participant);
  return isSameOutcome(latest, participant.carried) ? latest : participant.carried;
}
