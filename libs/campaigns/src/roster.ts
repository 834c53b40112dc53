import { normalizeId, suggestName } from '#engine';
import { invalid, Problem } from '#input';
import { type Campaign, type Character, characterNamed, nameOf, openFightOf } from './campaign.js';
import type { Change, ChangeEvent } from './events.js';
import { checkFit, checkFree } from './fitness.js';
import type { CampaignCommandOf } from './input.js';
import { type CharacterSheet, overlaid, type Recruit, tryOut } from './sheets.js';
import { fullSlots, spending, spentOf } from './slots.js';

/** What the referee does to the roster between fights. */

export const MOST_ON_ROSTER = 2000;

export function enrol(campaign: Campaign, { hp, ...given }: Recruit, path: string): ChangeEvent {
  if (campaign.roster.has(normalizeId(given.id)))
    throw invalid(`${path}.id`, `"${given.id}" is on the roster already. Choose another id, or edit that character.`);
  if (campaign.roster.size >= MOST_ON_ROSTER)
    throw new Problem(413, `A roster takes at most ${MOST_ON_ROSTER} characters. Go on in a new campaign.`);
  if (hp < 1 && given.maxHp === undefined)
    throw invalid(`${path}.hp`, `${given.id} needs at least 1 hp, or a maxHp to start down.`);
  const sheet = { maxHp: hp, ...given };
  tryOut(campaign.settings, { ...sheet, hp }, path);
  return { type: 'CharacterEnrolled', data: { character: sheet.id, sheet, hp } };
}

/** A character whom no open fight holds, since its end would overrule what is done to them now. */
function atHome(campaign: Campaign, typed: string, path = 'character'): Character {
  const character = characterNamed(campaign, typed, path);
  checkFree(campaign, character.sheet.id);
  return character;
}

function withSlots(
  { spent }: Character,
  { spells = [] }: CharacterSheet,
  left: Record<string, number>,
): Change['spent'] {
  const given = new Map<string, number>();
  for (const [typed, count] of Object.entries(left)) {
    const spell = spells.find(({ id }) => normalizeId(id) === normalizeId(typed));
    const path = `changes.slots.${typed}`;
    if (!spell)
      throw invalid(
        path,
        `They have no spell "${typed}". ${suggestName(
          typed,
          spells.map(({ id }) => id),
        )}`,
      );
    if (count > fullSlots(spell))
      throw invalid(
        path,
        `Their slots of ${spell.id} go up to ${fullSlots(spell)}. Change "spells" to give them more.`,
      );
    given.set(spell.id, fullSlots(spell) - count);
  }
  return spending(spells, ({ id }) => given.get(id) ?? spentOf(spent, id));
}

export function edit(campaign: Campaign, { character, changes }: CampaignCommandOf<'edit'>): ChangeEvent[] {
  const was = atHome(campaign, character);
  const { hp, slots, ...fields } = changes;
  if (Object.keys(changes).length === 0) return [];
  const sheet = overlaid(was.sheet, fields);
  const excess = hp === undefined ? Math.max(0, was.hp - sheet.maxHp) : 0;
  tryOut(campaign.settings, { ...sheet, hp: hp ?? was.hp - excess }, 'changes');
  const data = {
    character: sheet.id,
    sheet,
    ...(hp !== undefined && { hp }),
    ...(excess > 0 && { gain: -excess }),
    ...(slots && { spent: withSlots(was, sheet, slots) }),
  };
  return [{ type: 'CharacterEdited', data }];
}

export function level(campaign: Campaign, command: CampaignCommandOf<'level'>): ChangeEvent[] {
  const { type, character, note, ...fields } = command;
  const was = atHome(campaign, character);
  const sheet = overlaid(was.sheet, fields);
  const hp = Math.min(sheet.maxHp, was.hp + Math.max(0, sheet.maxHp - was.sheet.maxHp));
  tryOut(campaign.settings, { ...sheet, hp }, '');
  return [{ type: 'LevelChanged', data: { character: sheet.id, sheet, ...(hp !== was.hp && { gain: hp - was.hp }) } }];
}

export function rest(campaign: Campaign, { characters, hp }: CampaignCommandOf<'rest'>): ChangeEvent[] {
  const resting = characters
    ? characters.map((typed, at) => atHome(campaign, typed, `characters.${at}`))
    : [...campaign.roster.values()].filter((one) => !one.dead && !one.retired && !openFightOf(campaign, one.sheet.id));
  if (resting.length === 0)
    throw new Problem(409, 'Nobody can rest: all are dead, retired or in an open fight. End that fight first.');
  return [...new Set(resting)].map(({ sheet, hp: now }) => {
    checkFit(campaign, sheet.id);
    const mending = hp === undefined ? { hp: sheet.maxHp } : { gain: Math.min(hp, sheet.maxHp - now) };
    return { type: 'CharacterRested', data: { character: sheet.id, ...mending, spent: {} } };
  });
}

export function raise(campaign: Campaign, command: CampaignCommandOf<'raise'>): ChangeEvent[] {
  const one = atHome(campaign, command.character);
  const { id, maxHp } = one.sheet;
  const { hp = Math.max(1, one.hp) } = command;
  if (!one.dead) throw new Problem(409, `${nameOf(one)} is not dead. Use "rest" or "edit" to give them hit points.`);
  if (hp > maxHp) throw invalid('hp', `${nameOf(one)} has at most ${maxHp} hp. Give that or less.`);
  return [{ type: 'CharacterRaised', data: { character: id, dead: false, hp } }];
}

/** A command that sets one mark on a character, and changes nothing if it is set so already. */
const marking =
  (type: ChangeEvent['type'], mark: 'dead' | 'retired', value: boolean) =>
  (campaign: Campaign, { character }: { readonly character: string }): ChangeEvent[] => {
    const one = atHome(campaign, character);
    return one[mark] === value ? [] : [{ type, data: { character: one.sheet.id, [mark]: value } }];
  };

export const kill = marking('CharacterKilled', 'dead', true);
export const retire = marking('CharacterRetired', 'retired', true);
export const recall = marking('CharacterRecalled', 'retired', false);
