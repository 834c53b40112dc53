import type { RulesetDocument } from '../documents/ruleset-document.js';
import { listed } from '../documents/standard-weapons.js';

/* The rules under which all logs of format 1 were played. Nothing in this file may ever change. */

const WEAPONS = [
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
];

export const FORMAT_1_DOCUMENTS: readonly RulesetDocument[] = [
  {
    id: 'phased',
    name: 'Six phases, side initiative',
    about:
      'Sides roll a d6, then take turns through ready fire, movement, melee and auxiliary fire. Casters can be interrupted.',
    procedure: 'phased',
    edition: 1,
    options: { naturals: false, secondShot: false, interruptOn: 'attack', lowHitDice: 1, classWeapons: true },
    phases: [
      { id: 'declare', name: 'declare' },
      { id: 'readyFire', name: 'ready fire' },
      { id: 'movement', name: 'movement' },
      { id: 'melee', name: 'melee' },
      { id: 'auxiliaryFire', name: 'auxiliary fire' },
    ],
    weapons: WEAPONS,
    tables: {
      classWeapons: {
        'magic-user': ['dagger', 'staff', 'crossbow', 'rock'],
        cleric: ['club', 'mace', 'staff', 'sling', 'crossbow', 'rock'],
        thief: ['dagger', 'shortsword', 'sling', 'crossbow', 'rock'],
      },
    },
  },
  {
    id: 'maneuver',
    name: 'Simultaneous declarations, action speeds',
    about:
      'All declare at once, then immediate, fast and normal actions follow. A whole melee is fought within the round, ' +
      'for as long as the initiative rolls differ.',
    procedure: 'maneuver',
    edition: 1,
    options: {
      naturals: false,
      charge: 'immediate',
      disruption: 'ask',
      occupied: 'bonus',
      calamity: true,
      rangedTechniques: 'full',
    },
    phases: [
      { id: 'declare', name: 'declare' },
      { id: 'immediate', name: 'immediate actions' },
      { id: 'fast', name: 'fast actions' },
      { id: 'initiative', name: 'initiative' },
      { id: 'melee', name: 'melee' },
      { id: 'meleeCheck', name: 'melee check' },
      { id: 'afterMelee', name: 'shots after melee' },
      { id: 'normal', name: 'normal actions' },
    ],
    weapons: WEAPONS,
    tables: {
      archery: [
        { rounds: [], after: false },
        { rounds: [], after: false },
        { rounds: [], after: true },
        { rounds: [3], after: true },
        { rounds: [2, 4], after: true },
        { rounds: [1, 3, 6], after: true },
      ],
    },
  },
  {
    id: 'segments',
    name: 'Actions per round by level',
    about:
      'Each combatant rolls a d20, and has as many segments as levels to spend on blows, spells, breath and stances.',
    procedure: 'segments',
    edition: 1,
    options: { naturals: false, weaponSpeed: 'grip', turns: 'rotation' },
    phases: [
      { id: 'initiative', name: 'initiative' },
      { id: 'action', name: 'action' },
    ],
    weapons: WEAPONS,
    tables: {
      segments: { perLevel: 1, atLeast: 1 },
      damageBySize: {
        small: { oneHand: '1d4', twoHands: '1d4' },
        medium: { oneHand: '1d6', twoHands: '1d8' },
        large: { oneHand: '1d8', twoHands: '1d10' },
        huge: { oneHand: '1d6', twoHands: '1d6' },
        natural: { oneHand: '1d6', twoHands: '1d6' },
      },
    },
  },
];
