import type {
  CampaignAnswer,
  CampaignList,
  CampaignView,
  CharacterHistory,
  CharacterView,
  Discrepancy,
  FightSummary,
} from '#campaigns';
import { singleLine, table } from './table.js';

const dayOf = (at: string): string => at.slice(0, 10);

const paragraphs = (...parts: (string | false)[]): string => parts.filter(Boolean).join('\n\n');

function statusOf({ dead, retired, fight, hp }: CharacterView): string {
  if (fight) return `in ${fight.name}, at ${fight.hp} hp`;
  if (dead) return 'dead';
  if (retired) return 'retired';
  return hp > 0 ? 'ready' : 'down';
}

const slotsOf = ({ spells = [], slots }: CharacterView): string =>
  spells.map(({ id, slots: full = 1 }) => `${id} ${slots[id]}/${full}`).join(', ');

function rosterTable(characters: readonly CharacterView[], armour: CampaignView['armour']): string {
  const descending = armour === 'descending';
  return table(
    ['Character', 'Name', 'Class', 'Level', 'HP', 'Max', ...(descending ? ['AC', 'THAC0'] : []), 'Slots', 'Now'],
    characters.map((one) => [
      ...[one.id, one.name, one.class, one.level, one.hp, one.maxHp],
      ...(descending ? [one.descendingAc, one.thac0] : []),
      ...[slotsOf(one), statusOf(one)],
    ]),
  );
}

function resultOf({ status, winner }: FightSummary): string {
  if (status === 'open') return 'open';
  return winner === null ? 'no winner' : `won by ${winner}`;
}

const formatDiscrepancies = (discrepancies: readonly Discrepancy[]): string =>
  paragraphs(
    ...discrepancies.map(({ combat, name, characters }) =>
      [`To accept or dismiss: ${name} (${combat})`, ...characters.map(({ text }) => `  ${text}`)].join('\n'),
    ),
  );

export function formatCampaign(campaign: CampaignView): string {
  const { id, name, ruleset, armour, characters, bestiary, combats, discrepancies } = campaign;
  const fights = combats.map((fight) => [fight.id, dayOf(fight.startedAt), fight.name, fight.rounds, resultOf(fight)]);
  return paragraphs(
    `${name}: campaign ${id}, under the ${ruleset} rules`,
    characters.length > 0 && rosterTable(characters, armour),
    bestiary.length > 0 && `Bestiary: ${bestiary.map((monster) => monster.id).join(', ')}`,
    combats.length > 0 && table(['Combat', 'Date', 'Name', 'Rounds', 'Result'], fights),
    formatDiscrepancies(discrepancies),
  );
}

export const formatChanges = ({ events, armour, characters, discrepancies }: CampaignAnswer): string =>
  paragraphs(
    events.map(({ text }) => singleLine(text)).join('\n') || 'Nothing changed.',
    characters.length > 0 && rosterTable(characters, armour),
    formatDiscrepancies(discrepancies),
  );

export function formatCampaigns({ campaigns, cursor }: CampaignList): string {
  if (campaigns.length === 0) return 'There is no campaign yet. Found one with "campaign create FILE".';
  const rows = campaigns.map(({ id, foundedAt, name, ruleset, characters, combats }) => {
    return [id, dayOf(foundedAt), name, ruleset, characters, combats];
  });
  return paragraphs(
    table(['Campaign', 'Founded', 'Name', 'Ruleset', 'Characters', 'Fights'], rows),
    cursor !== null && `There are more: add --cursor ${cursor}`,
  );
}

export function formatHistory({ character, armour, fights, totals, events }: CharacterHistory): string {
  const columns = ['damageDealt', 'damageTaken', 'foesFelled', 'timesDown'] as const;
  const totalCells = (sums: Omit<typeof totals, 'fights'>): number[] => columns.map((column) => sums[column]);
  const rows = fights.map((one) => [one.id, dayOf(one.startedAt), one.name, resultOf(one), ...totalCells(one)]);
  const head = ['Combat', 'Date', 'Name', 'Result', 'Dealt', 'Taken', 'Felled', 'Down'];
  return paragraphs(
    rosterTable([character], armour),
    fights.length > 0 && table(head, [...rows, ['In all', '', '', '', ...totalCells(totals)]]),
    events.map(({ at, text }) => `${dayOf(at)}  ${singleLine(text)}`).join('\n'),
  );
}
