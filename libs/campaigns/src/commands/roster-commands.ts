import { omit } from 'es-toolkit';
import { LIMITS, normalizeId, suggestName } from '#engine';
import { invalid, Problem } from '#input';
import { type Campaign, characterNamed, nameOf } from '../state/campaign.js';
import { characterToChange } from '../state/character-checks.js';
import type { ChangeEvent, CharacterChange, CharacterSheet } from '../state/events.js';
import { withOverrides } from '../state/overrides.js';
import { conditionNames, withConditions, withoutConditions } from '../state/status.js';
import { type Counts, slotsLeft, usesLeft } from '../state/supplies.js';
import type { CampaignCommandOf } from './campaign-commands.js';
import type { NewCharacter } from './campaign-input.js';
import { validateCombatant } from './validate-by-ruleset.js';

const MAX_CHARACTERS = 2000;

function validateSheet({ settings }: Campaign, { hireling, ...sheet }: CharacterSheet, hp: number, path: string): void {
  validateCombatant(settings, { ...sheet, hp }, path);
}

export function enrol(campaign: Campaign, character: NewCharacter, path: string): ChangeEvent {
  const { hp, xp, coins, conditions, ...given } = character;
  if (campaign.roster.has(normalizeId(given.id)))
    throw invalid(`${path}.id`, `"${given.id}" is on the roster already. Choose another id, or edit that character.`);
  if (campaign.roster.size >= MAX_CHARACTERS)
    throw new Problem(413, `A roster takes at most ${MAX_CHARACTERS} characters. Go on in a new campaign.`);
  const sheet = { maxHp: hp, ...given };
  if (hp < 1 && given.maxHp === undefined)
    throw invalid(`${path}.hp`, `${nameOf({ sheet })} needs at least 1 hp, or a maxHp to start down.`);
  validateSheet(campaign, sheet, hp, path);
  return { type: 'CharacterEnrolled', data: withoutAbsent({ character: sheet.id, sheet, hp, xp, coins, conditions }) };
}

const withoutAbsent = (change: CharacterChange): CharacterChange =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) as unknown as CharacterChange;

/** The slots or uses that the referee gives, under the ids that the sheet has for them. `most` holds the full ones. */
function countsLeft(kind: 'slots' | 'uses', most: Counts, left: Counts): Counts {
  const ids = Object.keys(most);
  const counts = Object.entries(left).map(([typed, count]): [string, number] => {
    const path = `changes.${kind}.${typed}`;
    const [id, full] = Object.entries(most).find(([known]) => normalizeId(known) === normalizeId(typed)) ?? [];
    const what = kind === 'slots' ? `spell "${typed}" with slots` : `weapon or spell "${typed}" with uses`;
    if (id === undefined) throw invalid(path, `They have no ${what}. ${suggestName(typed, ids)}`);
    if (kind === 'slots' && count > (full ?? 0))
      throw invalid(path, `Their slots of ${id} go up to ${full}. Change "spells" to give them more.`);
    return [id, count];
  });
  return Object.fromEntries(counts);
}

export function edit(
  campaign: Campaign,
  { character, changes = {}, clear = [] }: CampaignCommandOf<'edit'>,
): ChangeEvent[] {
  const was = characterToChange(campaign, character);
  const { hp, slots, uses, conditions, xp, coins, ...fields } = changes;
  if (Object.keys(changes).length + clear.length === 0) return [];
  const sheet = withOverrides(omit(was.sheet, clear as (keyof CharacterSheet)[]) as CharacterSheet, fields);
  if (clear.includes('weapons')) delete (sheet as { wielding?: unknown }).wielding;
  validateSheet(campaign, sheet, hp ?? Math.min(was.hp, sheet.maxHp), 'changes');
  const data = withoutAbsent({
    ...{ character: sheet.id, sheet, hp, conditions, xp, coins },
    slots: slots && countsLeft('slots', slotsLeft(sheet, {}), slots),
    uses: uses && countsLeft('uses', usesLeft(sheet, {}), uses),
  });
  return [{ type: 'CharacterEdited', data }];
}

export function level(campaign: Campaign, command: CampaignCommandOf<'level'>): ChangeEvent[] {
  const { type, character, note, ...fields } = command;
  const was = characterToChange(campaign, character);
  const sheet = withOverrides(was.sheet, fields);
  validateSheet(campaign, sheet, Math.min(was.hp, sheet.maxHp), '');
  return [{ type: 'LevelChanged', data: { character: sheet.id, sheet } }];
}

/** No fight touches experience or coin, so this works during one too. */
export function give(campaign: Campaign, { characters, xp, coins }: CampaignCommandOf<'give'>): ChangeEvent[] {
  if (xp === undefined && coins === undefined) throw invalid('xp', 'Say how much each gets: "xp", "coins" or both.');
  const named = new Set(characters.map((typed, at) => characterNamed(campaign, typed, `characters.${at}`)));
  return [...named].flatMap((one) => {
    if (coins && coins < 0 && one.coins + coins < 0)
      throw invalid('coins', `${nameOf(one)} has only ${one.coins} in coin. Take that or less.`);
    if (xp && xp < 0 && one.xp + xp < 0)
      throw invalid('xp', `${nameOf(one)} has only ${one.xp} xp. Take that or less.`);
    const data = withoutAbsent({ character: one.sheet.id, xpGain: xp || undefined, coinGain: coins || undefined });
    return xp || coins ? { type: 'CharacterAwarded', data } : [];
  });
}

export function afflict(campaign: Campaign, { character, conditions }: CampaignCommandOf<'afflict'>): ChangeEvent[] {
  const one = characterToChange(campaign, character);
  if (withConditions(one.conditions, conditions).length > LIMITS.carried)
    throw new Problem(413, `A character takes at most ${LIMITS.carried} conditions. Cure some first.`);
  return [{ type: 'ConditionsChanged', data: { character: one.sheet.id, afflicted: conditions } }];
}

export function cure(campaign: Campaign, { character, conditions }: CampaignCommandOf<'cure'>): ChangeEvent[] {
  const one = characterToChange(campaign, character);
  const names = conditionNames(one.conditions);
  const stray = conditions?.findIndex((typed) => !names.map(normalizeId).includes(normalizeId(typed))) ?? -1;
  const typed = conditions?.[stray];
  if (typed !== undefined)
    throw invalid(`conditions.${stray}`, `${nameOf(one)} is not "${typed}". ${suggestName(typed, names)}`);
  const staying = conditionNames(withoutConditions(one.conditions, conditions ?? names));
  const cured = names.filter((name) => !staying.includes(name));
  return cured.length > 0 ? [{ type: 'ConditionsChanged', data: { character: one.sheet.id, cured } }] : [];
}

export function raise(campaign: Campaign, { character, hp }: CampaignCommandOf<'raise'>): ChangeEvent[] {
  const one = characterToChange(campaign, character);
  const { id, maxHp } = one.sheet;
  if (!one.dead) throw new Problem(409, `${nameOf(one)} is not dead. Use "rest" or "edit" to give them hit points.`);
  if (hp && hp > maxHp) throw invalid('hp', `${nameOf(one)} has at most ${maxHp} hp. Give that or less.`);
  return [{ type: 'CharacterRaised', data: withoutAbsent({ character: id, dead: false, hp }) }];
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
