import { BY_CLAUSES, type ModifierClause } from '../../documents/clause-schemas.js';
import { EDITION } from '../../documents/editions.js';
import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { STANDARD_WEAPONS } from '../../documents/standard-weapons.js';

/** What a document that extends nothing starts from. */
export const BLANK_DOCUMENT: RulesetDocument = {
  id: 'house',
  name: 'House rules',
  about: '',
  procedure: BY_CLAUSES,
  edition: EDITION,
  options: { naturals: false, armourBase: 19, routines: true },
  weapons: STANDARD_WEAPONS,
  tables: {},
};

export const B1: RulesetDocument['declare'] = {
  rule: 'B1',
  binding: ['cast'],
  text:
    '**Declare spells** before initiative, with `action: cast`. † The spell must be named unless the caster has ' +
    'only one left. A declared caster may cast that spell or pass, and does nothing else that round. † One who ' +
    'passes, or is helpless at their step, keeps the slot. † Other declarations (`attack`, `shoot`, `move`, ' +
    '`other`) bind nobody.',
};

export const B3: RulesetDocument['actions'] = {
  rule: 'B3',
  points: 1,
  costs: { move: 0, wield: 0, attack: 1, shoot: 1, cast: 1, other: 1 },
  draw: 'free',
  text:
    '**A turn.** In its step, † in any order, each may `move` and `wield` freely, and has one action: `attack`, ' +
    '`shoot`, `cast` or `other`. † The action ends its part in the step. † An attack or shot may name any carried ' +
    'weapon, which is drawn and is then the only one held; with none of the right kind at hand, the first carried ' +
    'is the default.',
};

export const B6: RulesetDocument['damage'] = {
  rule: 'B6',
  dice: '1d6',
  bonus: 'melee',
  text:
    '**Damage.** Option `weaponDamage` († `variable`, `d6`). Variable: d4 for dagger, club, staff, sling and ' +
    'javelin, † rock and dart; d8 for sword and battleaxe, † and flail; d10 for greatsword and polearm, † and ' +
    "pike; † d6 for any other. The sheet's `damageBonus` counts only in melee.",
};

const rows = (dice: string, ...weapons: string[]): Record<string, string> =>
  Object.fromEntries(weapons.map((weapon) => [weapon, dice]));

export const WEAPON_DAMAGE = {
  ...rows('1d4', 'dagger', 'club', 'staff', 'sling', 'javelin', 'rock', 'dart'),
  ...rows('1d8', 'sword', 'battleaxe', 'flail'),
  ...rows('1d10', 'greatsword', 'polearm', 'pike'),
};

export const B7: ModifierClause = {
  rule: 'B7',
  name: 'helpless target',
  to: 'attack',
  outcome: 'hit',
  when: { action: ['attack'], target: { helpless: true } },
  text: '**The helpless** are hit in melee without a roll, † but not those who are only surprised.',
};
