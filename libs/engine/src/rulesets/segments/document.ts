import { EDITION } from '../../documents/editions.js';
import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { STANDARD_WEAPONS } from '../../documents/standard-weapons.js';

export const segmentsDocument: RulesetDocument = {
  id: 'segments',
  name: 'Actions per round by level',
  about:
    'Each combatant rolls a d20, and has as many segments as levels to spend on blows, spells, breath and stances.',
  procedure: 'segments',
  edition: EDITION,
  options: {
    naturals: false,
    weaponSpeed: 'grip',
    turns: 'rotation',
    armourBase: 19,
    routines: true,
    initiativeDie: 20,
    quickBonus: 4,
    slowPenalty: 4,
    defendBonus: 1,
    readyBonus: 1,
  },
  phases: [
    { id: 'initiative', name: 'initiative' },
    { id: 'action', name: 'action' },
  ],
  weapons: STANDARD_WEAPONS,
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
};
