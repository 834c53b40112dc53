import type {
  CampaignAnswer,
  CampaignList,
  CampaignView,
  CharacterHistory,
  CharacterView,
  Discrepancy,
  FightSummary,
} from '#campaigns';
import { table } from './table.js';

const dayOf = (at: string): string => at.slice(0, 10);

const paragraphs = (...parts: (string | false)[]): string => parts.filter(Boolean).join('\n\n');

function lotOf({ dead, retired, fight, hp }: CharacterView): string {
  if (fight) return `in ${fight.name}, at ${fight.hp} hp`;
  return dead ? 'dead' : retired ? 'retired' : hp > 0 ? 'ready' : 'down';
}

const slotsOf = ({ spells = [], slots }: CharacterView): string =>
  spells.map(({ id, slots: full = 1 }) => `${id} ${slots[id]}/${full}`).join(', ');

const rosterTable = (characters: readonly CharacterView[]): string =>
  table(
    ['Character', 'Name', 'Class', 'Level', 'HP', 'Max', 'Slots', 'Now'],
    characters.map((one) => [one.id, one.name, one.class, one.level, one.hp, one.maxHp, slotsOf(one), lotOf(one)]),
  );

const resultOf = ({ status, winner }: FightSummary): string =>
  status === 'open' ? 'open' : winner === null ? 'no winner' : `won by ${winner}`;

export const tellDiscrepancies = (discrepancies: readonly Discrepancy[]): string =>
  paragraphs(
    ...discrepancies.map(({ combat, name, characters }) =>
      [`To accept or dismiss: ${name} (${combat})`, ...characters.map(({ text }) => `  ${text}`)].join('\n'),
    ),
  );

export function tellCampaign({
  id,
  name,
  ruleset,
  characters,
  bestiary,
  combats,
  discrepancies,
}: CampaignView): string {
  const fights = combats.map((fight) => [fight.id, dayOf(fight.startedAt), fight.name, fight.rounds, resultOf(fight)]);
  return paragraphs(
    `${name}: campaign ${id}, under the ${ruleset} rules`,
    characters.length > 0 && rosterTable(characters),
    bestiary.length > 0 && `Bestiary: ${bestiary.map((monster) => monster.id).join(', ')}`,
    combats.length > 0 && table(['Combat', 'Date', 'Name', 'Rounds', 'Result'], fights),
    tellDiscrepancies(discrepancies),
  );
}

export const tellChanges = ({ events, characters, discrepancies }: CampaignAnswer): string =>
  paragraphs(
    events.map(({ text }) => text.replace(/\s+/g, ' ')).join('\n') || 'Nothing changed.',
    characters.length > 0 && rosterTable(characters),
    tellDiscrepancies(discrepancies),
  );

export function tellCampaigns({ campaigns, cursor }: CampaignList): string {
  if (campaigns.length === 0) return 'There is no campaign yet. Found one with "campaign create FILE".';
  const rows = campaigns.map((one) => [
    one.id,
    dayOf(one.foundedAt),
    one.name,
    one.ruleset,
    one.characters,
    one.combats,
  ]);
  return paragraphs(
    table(['Campaign', 'Founded', 'Name', 'Ruleset', 'Characters', 'Fights'], rows),
    cursor !== null && `There are more: add --cursor ${cursor}`,
  );
}

export function tellHistory({ character, fights, totals, events }: CharacterHistory): string {
  const deeds = (of: Omit<typeof totals, 'fights'>): number[] => [
    of.damageDealt,
    of.damageTaken,
    of.foesFelled,
    of.timesDown,
  ];
  const rows = fights.map((fight) => [fight.id, dayOf(fight.startedAt), fight.name, resultOf(fight), ...deeds(fight)]);
  const head = ['Combat', 'Date', 'Name', 'Result', 'Dealt', 'Taken', 'Felled', 'Down'];
  return paragraphs(
    rosterTable([character]),
    fights.length > 0 && table(head, [...rows, ['In all', '', '', '', ...deeds(totals)]]),
    events.map(({ at, text }) => `${dayOf(at)}  ${text.replace(/\s+/g, ' ')}`).join('\n'),
  );
}
