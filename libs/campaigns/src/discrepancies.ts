import { counted, inWords } from '#engine';
import { type Campaign, type Character, type Engagement, member, nameOf, type Part, takesPart } from './campaign.js';
import type { CharacterStatus } from './events.js';
import { alike, owing, spellsOf } from './outcomes.js';
import { slotsLeft, spentOf } from './slots.js';
import type { Discrepancy, VigourView } from './views.js';

export const vigourView = ({ sheet }: Character, { hp, spent, dead }: CharacterStatus): VigourView => ({
  hp,
  slots: slotsLeft(sheet, spent),
  dead,
});

const life = ({ dead }: CharacterStatus): string => (dead ? 'dead' : 'alive');

/** "dead instead of alive and at -2 hp instead of 3". */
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

function laterFights({ fights }: Campaign, { since }: Engagement, character: string): string[] {
  return [...fights.values()].flatMap(({ id, report, since: then }) =>
    then > since && report && !report.archived && takesPart(report, character) ? id : [],
  );
}

function discrepancyOf(campaign: Campaign, fight: Engagement): Discrepancy[] {
  const characters = owing(campaign, fight).map(({ character, outcome, vigour }) => {
    const one = member(campaign, character);
    const { taken } = fight.parts.get(character) as Part;
    const cause = fight.report?.archived ? 'is archived, which' : 'now';
    const effect = alike(vigour, one)
      ? 'What has happened since makes up for it, so accepting changes nothing.'
      : `Accepting leaves them ${differences(vigour, one)}.`;
    return {
      character,
      text: `The fight ${cause} leaves ${nameOf(one)} ${differences(outcome, taken)}. ${effect}`,
      now: vigourView(one, one),
      ifAccepted: vigourView(one, vigour),
      laterFights: laterFights(campaign, fight, character),
    };
  });
  const { report } = fight;
  return report && characters.length > 0 ? [{ combat: fight.id, name: report.name, seq: report.seq, characters }] : [];
}

export const discrepanciesOf = (campaign: Campaign, fights: Iterable<Engagement>): Discrepancy[] =>
  [...fights].flatMap((fight) => discrepancyOf(campaign, fight));
