import { inWords } from '#engine';
import { uncarriedOutcomes } from '../carry-over/outcome-to-roster.js';
import {
  type Campaign,
  type CampaignFight,
  type Character,
  characterById,
  countedFights,
  nameOf,
  type Participant,
  takesPart,
} from '../state/campaign.js';
import type { CharacterStatus, Outcome } from '../state/schemas.js';
import { BLANK_STATUS } from '../state/status.js';
import { slotsLeft, usesLeft } from '../state/supplies.js';
import { statusDifferences } from './describe-status.js';
import type { CharacterStatusView, Discrepancy } from './view-types.js';

export const statusView = ({ sheet }: Character, status: CharacterStatus): CharacterStatusView => ({
  hp: status.hp,
  slots: slotsLeft(sheet, status.spent),
  dead: status.dead,
  uses: usesLeft(sheet, status.uses),
  conditions: status.conditions,
  xp: status.xp,
  coins: status.coins,
});

/** An outcome as a status, to compare it with another outcome of the same fight. */
const asStatus = ({ hp, dead, spent, kept = [], share }: Outcome): CharacterStatus => ({
  ...{ ...BLANK_STATUS, hp, dead, spent, conditions: kept },
  ...share,
});

const laterFights = (campaign: Campaign, { since }: CampaignFight, character: string): string[] =>
  countedFights(campaign).flatMap((fight) =>
    fight.since > since && takesPart(fight.report, character) ? fight.id : [],
  );

/** The fight's discrepancy, or none if the roster agrees with its outcome. */
export function discrepanciesOf(campaign: Campaign, fight: CampaignFight): Discrepancy[] {
  const characters = uncarriedOutcomes(campaign, fight).map(({ character, outcome, vigour }) => {
    const one = characterById(campaign, character);
    const { carried } = fight.participants.get(character) as Participant;
    const cause = fight.report?.archived ? 'is archived, which' : 'now';
    const there = inWords(statusDifferences(one.sheet, asStatus(outcome), asStatus(carried)));
    const today = inWords(statusDifferences(one.sheet, vigour, one));
    const effect = today
      ? `Accepting leaves them ${today}.`
      : 'What has happened since makes up for it, so accepting changes nothing.';
    const change = there ? `leaves ${nameOf(one)} ${there}` : `changes what happened to ${nameOf(one)}`;
    return {
      character,
      text: `The fight ${cause} ${change}. ${effect}`,
      now: statusView(one, one),
      ifAccepted: statusView(one, vigour),
      laterFights: laterFights(campaign, fight, character),
    };
  });
  const { report } = fight;
  return report && characters.length > 0 ? [{ combat: fight.id, name: report.name, seq: report.seq, characters }] : [];
}
