import { omit } from 'es-toolkit';
import { type CombatantSpec, displayName, inWords, normalizeId } from '#engine';
import { invalid, Problem } from '#input';
import { resolveScript } from '../combat-hooks/roster-resolver.js';
import { type Campaign, encounterNamed, monsterNamed } from '../state/campaign.js';
import type { CampaignEvent } from '../state/events.js';
import { withOverrides } from '../state/overrides.js';
import type { CampaignCommandOf } from './campaign-commands.js';
import { validateCombatant, validateFight } from './validate-by-ruleset.js';

const MAX_MONSTERS = 2000;
const MAX_ENCOUNTERS = 500;

function monsterAdded({ settings }: Campaign, monster: CombatantSpec, path: string): CampaignEvent {
  if (typeof monster.hp === 'number' && monster.hp < 1)
    throw invalid(`${path}.hp`, `${displayName(monster.id, monster.name)} needs at least 1 hp.`);
  validateCombatant(settings, Array.isArray(monster.hp) ? monster : { ...monster, count: undefined }, path);
  return { type: 'MonsterAdded', data: monster };
}

export function addMonsters(
  campaign: Campaign,
  { monsters, replace = true }: Omit<CampaignCommandOf<'addMonsters'>, 'type'>,
  path = 'monsters',
): CampaignEvent[] {
  const { bestiary } = campaign;
  const ids = monsters.map(({ id }) => normalizeId(id));
  const twice = ids.findIndex((id, at) => ids.indexOf(id) < at);
  if (twice >= 0)
    throw invalid(`${path}.${twice}.id`, `"${monsters[twice]?.id}" is listed twice. Give each its own id.`);
  const known = ids.flatMap((id) => bestiary.get(id) ?? []).map(({ id, name }) => displayName(id, name));
  if (known.length > 0 && !replace)
    throw new Problem(409, `The bestiary has ${inWords(known)} already. Choose another id, or set "replace".`);
  if (bestiary.size + ids.length - known.length > MAX_MONSTERS)
    throw new Problem(413, `A bestiary takes at most ${MAX_MONSTERS} monsters. Remove some first.`);
  return monsters.map((monster, at) => monsterAdded(campaign, monster, `${path}.${at}`));
}

export function editMonster(campaign: Campaign, command: CampaignCommandOf<'editMonster'>): CampaignEvent[] {
  const { monster, changes = {}, clear = [] } = command;
  const was = omit(monsterNamed(campaign, monster, 'monster'), clear as (keyof CombatantSpec)[]) as CombatantSpec;
  return [monsterAdded(campaign, withOverrides(was, changes), 'changes')];
}

export function removeMonster(campaign: Campaign, { monster }: CampaignCommandOf<'removeMonster'>): CampaignEvent[] {
  const { id, name } = monsterNamed(campaign, monster, 'monster');
  const isIt = (one: object): boolean => 'monster' in one && normalizeId(String(one.monster)) === normalizeId(id);
  const needing = [...campaign.encounters.values()].find(({ sides }) =>
    sides.some(({ combatants }) => combatants.some(isIt)),
  );
  if (needing)
    throw new Problem(409, `${displayName(id, name)} is in the encounter "${needing.name}". Remove that first.`);
  return [{ type: 'MonsterRemoved', data: { id } }];
}

export function prepareEncounter(campaign: Campaign, command: CampaignCommandOf<'prepareEncounter'>): CampaignEvent[] {
  const { type, replace, ...encounter } = command;
  const { encounters, settings } = campaign;
  const known = encounters.get(normalizeId(encounter.name));
  if (known && !replace)
    throw new Problem(409, `"${known.name}" is prepared already. Choose another name, or set "replace".`);
  if (!known && encounters.size >= MAX_ENCOUNTERS)
    throw new Problem(413, `A campaign takes at most ${MAX_ENCOUNTERS} prepared encounters. Remove some first.`);
  validateFight(
    resolveScript({ fight: { ruleset: settings.ruleset, sides: encounter.sides }, commands: [] }, campaign).fight,
  );
  return [{ type: 'EncounterPrepared', data: encounter }];
}

export const removeEncounter = (
  campaign: Campaign,
  { name }: CampaignCommandOf<'removeEncounter'>,
): CampaignEvent[] => [{ type: 'EncounterRemoved', data: { name: encounterNamed(campaign, name, 'name').name } }];
