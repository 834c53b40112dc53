import type { RulesetDocument } from './ruleset-document.js';

type Listed = RulesetDocument['weapons'][number];

export const listed = (ids: readonly string[], traits: Omit<Listed, 'id'>): Listed[] =>
  ids.map((id) => ({ id, ...traits }));

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  sword: ['longsword', 'broadsword'],
  greatsword: ['two-handed sword'],
  axe: ['hand axe'],
  staff: ['quarterstaff'],
  polearm: ['halberd'],
  bow: ['longbow', 'shortbow'],
  crossbow: ['light crossbow', 'heavy crossbow'],
};

const WEAPONS: readonly Listed[] = [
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
  ...listed(['flail', 'warhammer'], { kind: 'melee', size: 'medium', byNameOnly: true }),
  ...listed(['dart'], { kind: 'missile', size: 'small', thrown: true, byNameOnly: true }),
];

/** The weapons that the shipped documents list. */
export const STANDARD_WEAPONS: readonly Listed[] = WEAPONS.map((weapon) =>
  weapon.id in OTHER_NAMES ? { ...weapon, otherNames: OTHER_NAMES[weapon.id] } : weapon,
);
