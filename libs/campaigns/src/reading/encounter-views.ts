import { type CombatantSpec, normalizeId, type SideSpec } from '#engine';
import type { Campaign } from '../state/campaign.js';
import type { Encounter } from '../state/events.js';
import type { EncounterView } from './view-types.js';

/** An encounter that names no character is joined by all who are alive, up and not retired. */
function sidesWithParty({ roster }: Campaign, { sides }: Encounter): SideSpec[] {
  if (sides.some(({ combatants }) => combatants.some(({ character }) => character !== undefined))) return [...sides];
  const ready = [...roster.values()].filter(({ dead, retired, hp }) => !dead && !retired && hp > 0);
  const party = ready.map(({ sheet }) => ({ character: sheet.id }) as CombatantSpec);
  const own = sides.find(({ id }) => normalizeId(id) === 'party');
  const side = { id: 'party', ...own, combatants: [...party, ...(own?.combatants ?? [])] };
  return [...(side.combatants.length > 0 ? [side] : []), ...sides.filter((other) => other !== own)];
}

export const fightOf = (id: string, campaign: Campaign, encounter: Encounter): EncounterView['fight'] => ({
  name: encounter.name,
  campaign: id,
  sides: sidesWithParty(campaign, encounter),
});

export const encounterViews = (id: string, campaign: Campaign): EncounterView[] =>
  [...campaign.encounters.values()].map((encounter) => ({ ...encounter, fight: fightOf(id, campaign, encounter) }));
