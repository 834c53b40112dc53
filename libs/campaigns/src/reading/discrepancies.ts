import { counted, inWords } from '#engine';
import { isSameStatus, spellsOf, uncarriedOutcomes } from '../carry-over/outcome-to-roster.js';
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
import type { CharacterStatus } from '../state/events.js';
import { slotsLeft, spentOf } from '../state/spell-slots.js';
import type { CharacterStatusView, Discrepancy } from './view-types.js';

export const statusView = ({ sheet }: Character, { hp, spent, dead }: CharacterStatus): CharacterStatusView => ({
  hp,
  slots: slotsLeft(sheet, spent),
  dead,
});

const life = ({ dead }: CharacterStatus): string => (dead ? 'dead' : 'alive');

/** For example, "dead instead of alive and at -2 hp instead of 3". */
function differences(now: CharacterStatus, was: CharacterStatus): string {
  const spells = spellsOf(now, was).flatMap((spell) => {
    const [spent, before] = [spentOf(now.spent, spell), spentOf(was.spent, spell)];
    return spent === before ? [] : `with ${counted(spent, 'slot')} of ${spell} spent instead of ${before}`;
  });
  return inWords([
    ...(now.dead === was.dead ? [] : [`${life(now)} instead of ${life(was)}`]),
    ...(now.hp === was.hp ? [] : [`at ${now.hp} hp instead of ${was.hp}`]),
    ...spells,
  ]);
}

const laterFights = (campaign: Campaign, { since }: CampaignFight, character: string): string[] =>
  countedFights(campaign).flatMap((fight) =>
    fight.since > since && takesPart(fight.report, character) ? fight.id : [],
  );

/** The fight's discrepancy, or none if the roster agrees with its outcome. */
export function discrepanciesOf(campaign: Campaign, fight: CampaignFight): Discrepancy[] {
  const characters = uncarriedOutcomes(campaign, fight).map(({ character, outcome, vigour }) => {
    const one = characterById(campaign, character);
    const { taken } = fight.participants.get(character) as Participant;
    const cause = fight.report?.archived ? 'is archived, which' : 'now';
    const effect = isSameStatus(vigour, one)
      ? 'What has happened since makes up for it, so accepting changes nothing.'
      : `Accepting leaves them ${differences(vigour, one)}.`;
    return {
      character,
      text: `The fight ${cause} leaves ${nameOf(one)} ${differences(outcome, taken)}. ${effect}`,
      now: statusView(one, one),
      ifAccepted: statusView(one, vigour),
      laterFights: laterFights(campaign, fight, character),
    };
  });
  const { report } = fight;
  return report && characters.length > 0 ? [{ combat: fight.id, name: report.name, seq: report.seq, characters }] : [];
}
