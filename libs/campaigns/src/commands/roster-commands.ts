import { normalizeId, suggestName } from '#engine';
import { invalid, Problem } from '#input';
import { type Campaign, type Character, characterNamed, nameOf, openFightOf } from '../state/campaign.js';
import { checkAliveAndActive, checkNotInOpenFight } from '../state/character-checks.js';
import type { ChangeEvent, CharacterSheet } from '../state/events.js';
import { withOverrides } from '../state/overrides.js';
import { fullSlots, type Spent, spentOf, spentSlots } from '../state/spell-slots.js';
import type { CampaignCommandOf, NewCharacter } from './campaign-input.js';
import { validateCombatant } from './validate-by-ruleset.js';

const MAX_CHARACTERS = 2000;

export function enrol(campaign: Campaign, { hp, ...given }: NewCharacter, path: string): ChangeEvent {
  if (campaign.roster.has(normalizeId(given.id)))
    throw invalid(`${path}.id`, `"${given.id}" is on the roster already. Choose another id, or edit that character.`);
  if (campaign.roster.size >= MAX_CHARACTERS)
    throw new Problem(413, `A roster takes at most ${MAX_CHARACTERS} characters. Go on in a new campaign.`);
  if (hp < 1 && given.maxHp === undefined)
    throw invalid(`${path}.hp`, `${given.id} needs at least 1 hp, or a maxHp to start down.`);
  const sheet = { maxHp: hp, ...given };
  validateCombatant(campaign.settings, { ...sheet, hp }, path);
  return { type: 'CharacterEnrolled', data: { character: sheet.id, sheet, hp } };
}

/** Refuses a character who is in an open fight, whose end would overwrite the change. */
function characterToChange(campaign: Campaign, typed: string, path = 'character'): Character {
  const character = characterNamed(campaign, typed, path);
  checkNotInOpenFight(campaign, character.sheet.id);
  return character;
}

/** Turns the slots left, as the referee gives them, into the slots spent. Other spells stay as they are. */
function spentFromLeft(spent: Spent, { spells = [] }: CharacterSheet, left: Record<string, number>): Spent {
  const ids = spells.map(({ id }) => id);
  const given = new Map<string, number>();
  for (const [typed, count] of Object.entries(left)) {
    const spell = spells.find(({ id }) => normalizeId(id) === normalizeId(typed));
    const path = `changes.slots.${typed}`;
    if (!spell) throw invalid(path, `They have no spell "${typed}". ${suggestName(typed, ids)}`);
    const full = fullSlots(spell);
    if (count > full)
      throw invalid(path, `Their slots of ${spell.id} go up to ${full}. Change "spells" to give them more.`);
    given.set(spell.id, full - count);
  }
  return spentSlots(spells, ({ id }) => given.get(id) ?? spentOf(spent, id));
}

export function edit(campaign: Campaign, { character, changes }: CampaignCommandOf<'edit'>): ChangeEvent[] {
  const was = characterToChange(campaign, character);
  const { hp, slots, ...fields } = changes;
  if (Object.keys(changes).length === 0) return [];
  const sheet = withOverrides(was.sheet, fields);
  const excess = hp === undefined ? Math.max(0, was.hp - sheet.maxHp) : 0;
  validateCombatant(campaign.settings, { ...sheet, hp: hp ?? was.hp - excess }, 'changes');
  const data = {
    character: sheet.id,
    sheet,
    ...(hp !== undefined && { hp }),
    ...(excess > 0 && { gain: -excess }),
    ...(slots && { spent: spentFromLeft(was.spent, sheet, slots) }),
  };
  return [{ type: 'CharacterEdited', data }];
}

export function level(campaign: Campaign, command: CampaignCommandOf<'level'>): ChangeEvent[] {
  const { type, character, note, ...fields } = command;
  const was = characterToChange(campaign, character);
  const sheet = withOverrides(was.sheet, fields);
  const hp = Math.min(sheet.maxHp, was.hp + Math.max(0, sheet.maxHp - was.sheet.maxHp));
  validateCombatant(campaign.settings, { ...sheet, hp }, '');
  return [{ type: 'LevelChanged', data: { character: sheet.id, sheet, ...(hp !== was.hp && { gain: hp - was.hp }) } }];
}

export function rest(campaign: Campaign, { characters, hp }: CampaignCommandOf<'rest'>): ChangeEvent[] {
  const resting = characters
    ? characters.map((typed, at) => characterToChange(campaign, typed, `characters.${at}`))
    : [...campaign.roster.values()].filter((one) => !one.dead && !one.retired && !openFightOf(campaign, one.sheet.id));
  if (resting.length === 0)
    throw new Problem(409, 'Nobody can rest: all are dead, retired or in an open fight. End that fight first.');
  return [...new Set(resting)].map(({ sheet, hp: now }) => {
    checkAliveAndActive(campaign, sheet.id);
    const healing = hp === undefined ? { hp: sheet.maxHp } : { gain: Math.min(hp, sheet.maxHp - now) };
    return { type: 'CharacterRested', data: { character: sheet.id, ...healing, spent: {} } };
  });
}

export function raise(campaign: Campaign, command: CampaignCommandOf<'raise'>): ChangeEvent[] {
  const one = characterToChange(campaign, command.character);
  const { id, maxHp } = one.sheet;
  const { hp = Math.max(1, one.hp) } = command;
  if (!one.dead) throw new Problem(409, `${nameOf(one)} is not dead. Use "rest" or "edit" to give them hit points.`);
  if (hp > maxHp) throw invalid('hp', `${nameOf(one)} has at most ${maxHp} hp. Give that or less.`);
  return [{ type: 'CharacterRaised', data: { character: id, dead: false, hp } }];
}

/** Makes a command that sets one flag of a character, and emits nothing if the flag has that value already. */
const flagCommand =
  (type: ChangeEvent['type'], flag: 'dead' | 'retired', value: boolean) =>
  (campaign: Campaign, { character }: { readonly character: string }): ChangeEvent[] => {
    const one = characterToChange(campaign, character);
    return one[flag] === value ? [] : [{ type, data: { character: one.sheet.id, [flag]: value } }];
  };

export const kill = flagCommand('CharacterKilled', 'dead', true);
export const retire = flagCommand('CharacterRetired', 'retired', true);
export const recall = flagCommand('CharacterRecalled', 'retired', false);
