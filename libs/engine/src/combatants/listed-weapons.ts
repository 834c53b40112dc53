import type { WeaponSpec } from '../commands/fight.js';
import type { Weapon } from '../state/combat-state.js';
import { normalizeId } from '../text/names.js';

const listed = (ids: readonly string[], traits: Omit<Weapon, 'id'>): Weapon[] => ids.map((id) => ({ id, ...traits }));

export const LISTED_WEAPONS: ReadonlyMap<string, Weapon> = new Map(
  [
    ...listed(['dagger', 'shortsword'], { kind: 'melee', size: 'small' }),
    ...listed(['club', 'mace', 'axe', 'sword', 'spear'], { kind: 'melee', size: 'medium' }),
    ...listed(['staff'], { kind: 'melee', size: 'medium', twoHanded: true }),
    ...listed(['battleaxe'], { kind: 'melee', size: 'large' }),
    ...listed(['greatsword'], { kind: 'melee', size: 'large', twoHanded: true }),
    ...listed(['polearm', 'pike'], { kind: 'melee', size: 'large', twoHanded: true, reach: true }),
    ...listed(['sling'], { kind: 'missile', size: 'small' }),
    ...listed(['rock'], { kind: 'missile', size: 'small', thrown: true }),
    ...listed(['javelin'], { kind: 'missile', size: 'medium', thrown: true }),
    ...listed(['bow', 'crossbow'], { kind: 'missile', size: 'medium', twoHanded: true }),
    ...listed(['ballista'], { kind: 'missile', size: 'huge', twoHanded: true, segments: 2, damage: '3d6' }),
  ].map((weapon) => [weapon.id, weapon]),
);

/** What one who has no melee weapon at all fights with. */
export const STRIKE: Weapon = { id: 'strike', kind: 'melee', size: 'medium', natural: true };

/** A listed weapon with the fields that the fight changes, or the user's own. */
export function weaponOf(given: string | WeaponSpec): Weapon {
  const { id, ...changes } = typeof given === 'string' ? { id: given } : given;
  return { id, kind: 'melee', size: 'medium', ...LISTED_WEAPONS.get(normalizeId(id)), ...changes };
}
