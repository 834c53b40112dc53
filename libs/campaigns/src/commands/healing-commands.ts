import { problemOf, sampleDice } from '#combats';
import {
  C8,
  type Dice,
  diceOf,
  formatThrow,
  inWords,
  normalizeId,
  RefusalError,
  type Roll,
  type SpellSpec,
  suggestName,
  tableRoll,
  type TableRoll,
  totalOf,
  unrecordedDice,
} from '#engine';
import { invalid, Problem } from '#input';
import { type Campaign, type Character, nameOf, openFightOf } from '../state/campaign.js';
import { characterToChange, checkAliveAndActive } from '../state/character-checks.js';
import type { CampaignEvent, CharacterChange } from '../state/events.js';
import { countOf, slotsLeft, usesLeft } from '../state/supplies.js';
import type { CampaignCommandOf } from './campaign-commands.js';

type Healing = Pick<CharacterChange, 'gain' | 'roll'>;

/** The roll that the command brings, or else one of the server's. */
function rollOf(name: string, dice: Dice, given?: TableRoll): Roll {
  if (given === undefined) return unrecordedDice({ ...sampleDice(), source: 'server' }).roll(name, dice);
  try {
    return tableRoll(name, dice, given);
  } catch (error) {
    throw error instanceof RefusalError ? problemOf(error.refusal) : error;
  }
}

/** Makes a healing for each of `names`, which are the names of the rolls in the command's `dice`. */
function rollHealings(
  { settings }: Campaign,
  amount: number | string,
  names: readonly string[],
  given: Readonly<Record<string, TableRoll>> = {},
): Healing[] {
  const dice = diceOf(String(amount));
  const byName = new Map(Object.entries(given).map(([name, roll]) => [normalizeId(name), roll]));
  const stray = Object.keys(given).find((name) => !names.map(normalizeId).includes(normalizeId(name)));
  if (stray !== undefined) throw invalid(`dice.${stray}`, `No roll is called "${stray}". ${suggestName(stray, names)}`);
  if (dice.count === 0) return names.map(() => ({ gain: dice.plus }));
  const missing = names.filter((name) => !byName.has(normalizeId(name)));
  if (settings.dice === 'table' && missing.length > 0) {
    const needs = missing.map((name) => ({ name, dice: formatThrow(dice) }));
    const detail = `The table rolls in this campaign. Roll ${formatThrow(dice)} for ${inWords(missing)}, and give it in "dice".`;
    throw new Problem(422, detail, { rule: C8.id, needs });
  }
  return names.map((name) => {
    const roll = rollOf(name, dice, byName.get(normalizeId(name)));
    return { gain: Math.max(0, totalOf(roll, []) + dice.plus), roll };
  });
}

function livingCharacter(campaign: Campaign, typed: string, path: string): Character {
  const one = characterToChange(campaign, typed, path);
  checkAliveAndActive(campaign, one.sheet.id);
  return one;
}

const livingCharacters = (campaign: Campaign, typed: readonly string[], path: string): Character[] => [
  ...new Set(typed.map((one, at) => livingCharacter(campaign, one, `${path}.${at}`))),
];

/** A rest for all records whom it passes over: those in an open fight to say so, and the dead in case they live after all. */
export function rest(campaign: Campaign, { characters, hp, dice }: CampaignCommandOf<'rest'>): CampaignEvent[] {
  const company = characters
    ? livingCharacters(campaign, characters, 'characters')
    : [...campaign.roster.values()].filter(({ retired }) => !retired);
  const fightOf = ({ sheet }: Character): string | undefined => openFightOf(campaign, sheet.id)?.combat;
  const resting = company.filter((one) => !one.dead && fightOf(one) === undefined).map(({ sheet }) => sheet.id);
  if (resting.length === 0)
    throw new Problem(409, 'Nobody can rest: all are dead, retired or in an open fight. End that fight first.');
  const healings = hp === undefined ? [] : rollHealings(campaign, hp, resting, dice);
  const byCharacter = new Map(resting.map((id, at) => [id, healings[at]]));
  const byServer: Campaign = { ...campaign, settings: { ...campaign.settings, dice: 'server' } };
  return company.map((one): CampaignEvent => {
    const { id: character, maxHp } = one.sheet;
    const combat = fightOf(one);
    if (combat !== undefined) return { type: 'RestSkipped', data: { character, combat } };
    const healing =
      hp === undefined ? { hp: maxHp } : (byCharacter.get(character) ?? rollHealings(byServer, hp, [character])[0]);
    return { type: one.dead ? 'RestMissed' : 'CharacterRested', data: { character, ...healing, spent: {} } };
  });
}

const healed = (targets: readonly Character[], healing: Omit<CharacterChange, 'character'>): CampaignEvent[] =>
  targets.map(({ sheet }) => ({ type: 'CharacterHealed', data: { character: sheet.id, ...healing } }));

export function heal(campaign: Campaign, command: CampaignCommandOf<'heal'>): CampaignEvent[] {
  const targets = livingCharacters(campaign, command.characters, 'characters');
  const [healing] = rollHealings(campaign, command.hp, ['heal'], command.dice);
  return healed(targets, { ...healing, ...(command.with !== undefined && { with: command.with }) });
}

function spellToCast(caster: Character, typed: string): SpellSpec {
  const { sheet, spent, uses } = caster;
  const { spells = [] } = sheet;
  const spell = spells.find(({ id }) => normalizeId(id) === normalizeId(typed));
  const ids = spells.map(({ id }) => id);
  if (!spell) throw invalid('spell', `${nameOf(caster)} has no spell or potion "${typed}". ${suggestName(typed, ids)}`);
  const kind = spell.uses === undefined ? 'slot' : 'use';
  if (countOf(kind === 'slot' ? slotsLeft(sheet, spent) : usesLeft(sheet, uses), spell.id)) return spell;
  const instead = kind === 'slot' ? 'A rest restores it.' : 'Edit the uses left to give them more.';
  throw new Problem(409, `${nameOf(caster)} has no ${kind} of ${spell.id} left. ${instead}`);
}

export function cast(campaign: Campaign, command: CampaignCommandOf<'cast'>): CampaignEvent[] {
  const caster = livingCharacter(campaign, command.character, 'character');
  const { id: character } = caster.sheet;
  const spell = spellToCast(caster, command.spell);
  if (caster.hp <= 0)
    throw new Problem(409, `${nameOf(caster)} is down, and can use nothing. Have someone else heal them first.`);
  const targets = command.targets ? livingCharacters(campaign, command.targets, 'targets') : [caster];
  const used: CampaignEvent = { type: 'SpellUsed', data: { character, cast: spell.id } };
  if (spell.heal === undefined) return [used];
  const [healing] = rollHealings(campaign, spell.heal, ['heal'], command.dice);
  return [used, ...healed(targets, { ...healing, by: character, with: spell.id })];
}
