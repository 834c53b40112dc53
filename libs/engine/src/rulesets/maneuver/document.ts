import { EDITION } from '../../documents/editions.js';
import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { STANDARD_WEAPONS } from '../../documents/standard-weapons.js';

export const maneuverDocument: RulesetDocument = {
  id: 'maneuver',
  name: 'Simultaneous declarations, action speeds',
  about:
    'All declare at once, then immediate, fast and normal actions follow. A whole melee is fought within the round, ' +
    'for as long as the initiative rolls differ.',
  procedure: 'maneuver',
  edition: EDITION,
  options: {
    naturals: false,
    charge: 'immediate',
    disruption: 'ask',
    occupied: 'bonus',
    calamity: true,
    rangedTechniques: 'full',
    armourBase: 19,
    routines: true,
    initiativeDie: 6,
    continuesOn: 4,
    putBackOn: 4,
    highWisdom: 13,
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
  weapons: STANDARD_WEAPONS,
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
};
