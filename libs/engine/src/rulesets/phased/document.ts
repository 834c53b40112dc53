import { EDITION } from '../../documents/editions.js';
import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { STANDARD_WEAPONS } from '../../documents/standard-weapons.js';

export const phasedDocument: RulesetDocument = {
  id: 'phased',
  name: 'Six phases, side initiative',
  about:
    'Sides roll a d6, then take turns through ready fire, movement, melee and auxiliary fire. Casters can be interrupted.',
  procedure: 'phased',
  edition: EDITION,
  options: {
    naturals: false,
    secondShot: false,
    interruptOn: 'attack',
    lowHitDice: 1,
    classWeapons: true,
    armourBase: 19,
    routines: true,
    initiativeDie: 6,
    reachBonus: 1,
    keepSpellOn: 5,
    twoHandedBonus: 1,
    twoWeaponBonus: 1,
  },
  phases: [
    { id: 'declare', name: 'declare' },
    { id: 'readyFire', name: 'ready fire' },
    { id: 'movement', name: 'movement' },
    { id: 'melee', name: 'melee' },
    { id: 'auxiliaryFire', name: 'auxiliary fire' },
  ],
  weapons: STANDARD_WEAPONS,
  tables: {
    classWeapons: {
      'magic-user': ['dagger', 'dart', 'staff', 'crossbow', 'rock'],
      cleric: ['club', 'mace', 'flail', 'warhammer', 'staff', 'sling', 'crossbow', 'rock'],
      thief: ['dagger', 'dart', 'shortsword', 'sling', 'crossbow', 'rock'],
    },
  },
};
