import type { RulesetDocument } from '../../documents/ruleset-document.js';
import type { When } from '../../documents/when-schema.js';
import { B1, B3, B6, B7, BLANK_DOCUMENT, WEAPON_DAMAGE } from './shared-clauses.js';

const SLOW_WEAPONS = [{ kind: 'melee', twoHanded: true }, 'battleaxe', 'crossbow'] as const;
const IS_SLOW: When = { option: { slowWeapons: true }, holding: SLOW_WEAPONS, not: [{ declared: ['cast'] }] };

const SPOILERS = ['hit', 'spellDamage', 'failedSave'] as const;

/** B/X's monsters gain a point for each hit die up to 7, and then for every two. */
const BX_MONSTER_ATTACK = [1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 15, 17, 19, 21, 22].map((upTo, bonus) => ({ upTo, bonus }));

const basic: RulesetDocument = {
  ...BLANK_DOCUMENT,
  id: 'basic',
  name: 'Side initiative, after B/X',
  about:
    'Spells are declared, each side rolls a d6, and the sides take whole turns. Two-handed weapons strike last. ' +
    'It follows the Basic and Expert rules of 1981, by Tom Moldvay and by David Cook and Steve Marsh.',
  options: { ...BLANK_DOCUMENT.options, naturals: true, weaponDamage: 'variable' },
  declare: B1,
  initiative: {
    rule: 'B2',
    by: 'side',
    dice: '1d6',
    first: 'highest',
    every: 'round',
    ties: 'simultaneous',
    text:
      '**Initiative.** Each round, each side with anyone up rolls a d{initiativeDie}. The sides take a step each ' +
      'in `turn`, highest first. Equal rolls share a step, simultaneous if it opens with more than one side in it.',
  },
  actions: B3,
  round: [
    {
      id: 'turn',
      rule: 'B4',
      unless: IS_SLOW,
      forbid: { option: { slowWeapons: true }, weapon: SLOW_WEAPONS },
    },
    {
      id: 'slow',
      name: 'slow weapons',
      rule: 'B4',
      who: IS_SLOW,
      text:
        '**Slow weapons**: two-handed melee weapons, battleaxes and crossbows. † One who holds one as `declare` ' +
        'closes, or on joining later, and has not declared a spell, has their step in `slow` instead, where the ' +
        'sides go in the same order. Nobody strikes with one in `turn`. Option `slowWeapons` (`true`, `false`).',
    },
  ],
  interrupt: {
    rule: 'B5',
    when: SPOILERS,
    slot: 'lost',
    text:
      '**Disruption.** A declared caster who, before their step, is hit, † is damaged by a spell, or fails any ' +
      'save, loses the spell, its slot and their action.',
  },
  damage: B6,
  modifiers: [B7],
  ownOptions: [{ id: 'slowWeapons', default: true, rule: 'B4', about: 'Those who hold slow weapons act last.' }],
  tables: { ...BLANK_DOCUMENT.tables, weaponDamage: WEAPON_DAMAGE, monsterAttack: BX_MONSTER_ATTACK },
};

const advanced: RulesetDocument = {
  ...BLANK_DOCUMENT,
  id: 'advanced',
  name: 'Ten segments a round, after OSRIC',
  about:
    'Each side rolls a d6 for the segment in which its foes act, and a spell goes off after its casting time. ' +
    "It follows OSRIC, Stuart Marshall's and Matthew Finch's restatement of the first advanced edition.",
  options: { ...BLANK_DOCUMENT.options, armourBase: 20, weaponDamage: 'variable' },
  declare: B1,
  initiative: {
    rule: 'A1',
    by: 'side',
    dice: '1d6',
    first: 'lowest',
    crossed: true,
    last: 10,
    ties: 'simultaneous',
    text:
      '**Initiative.** Each round, each side with anyone up rolls a d{initiativeDie}. Of two sides, each acts in ' +
      'the segment that the *other* rolled, the lower segment first. † With any other number of sides, each acts ' +
      'in segment `initiativeDie` + 1 − its own roll. All who act in one segment share a step, simultaneous if it ' +
      'opens with more than one side in it.',
  },
  actions: B3,
  round: [{ id: 'turn', rule: 'A1' }],
  interrupt: {
    rule: 'A3†',
    when: SPOILERS,
    slot: 'lost',
    text:
      '**Spoiled.** A declared caster who before their step is hit, is damaged by a spell, or fails any save, ' +
      'loses the spell, its slot and their action.',
  },
  damage: B6,
  modifiers: [
    {
      rule: 'A2',
      name: 'casting time',
      to: 'initiative',
      add: 'castingTime',
      text:
        "**Casting time.** A declared caster begins in their side's segment, and has their step when the spell " +
        "goes off: `castingTime` segments later († by default its `tier`), † and no later than segment 10, or the side's " +
        'own if that is later.',
    },
    B7,
  ],
  tables: { ...BLANK_DOCUMENT.tables, weaponDamage: WEAPON_DAMAGE },
};

const individual: RulesetDocument = {
  ...BLANK_DOCUMENT,
  id: 'individual',
  name: 'Everyone in turn',
  about:
    'Each combatant or group rolls a d20 once, and that order lasts the fight. Nothing is declared, and nothing ' +
    'interrupts a spell. Many later games play this way.',
  options: { ...BLANK_DOCUMENT.options, weaponDamage: 'variable' },
  initiative: {
    rule: 'I1†',
    by: 'group',
    dice: '1d20',
    first: 'highest',
    every: 'fight',
    anew: { option: { reroll: true } },
    ties: 'simultaneous',
    text:
      '**Initiative.** Each combatant rolls a d{initiativeDie} + `initiativeBonus`, and a group rolls once for ' +
      'all its members, with the bonus of the first. They take a step each, highest first. Equal totals share a ' +
      'step, simultaneous if it opens with more than one side in it.',
  },
  actions: B3,
  round: [{ id: 'turn', rule: 'I1†' }],
  damage: B6,
  modifiers: [B7],
  ownOptions: [
    {
      id: 'reroll',
      default: false,
      rule: 'I2†',
      about: 'Everyone rolls initiative anew each round.',
      text:
        '**The order lasts.** In later rounds `rollInitiative` rolls only for those who are up and have no total, ' +
        'and closes the phase even with nothing to roll; one who joins a group that has a total takes it. Option ' +
        '`reroll` (`false`, `true`): everyone rolls anew each round.',
    },
  ],
  notes: [{ rule: 'I3†', text: '**Spells** need no declaration, and nothing interrupts them.' }],
  tables: { ...BLANK_DOCUMENT.tables, weaponDamage: WEAPON_DAMAGE },
};

const free: RulesetDocument = {
  ...BLANK_DOCUMENT,
  id: 'free',
  name: 'Only keep the record',
  about:
    'No initiative and no turns: anyone acts at any time, as often as the referee says, and the referee ends the ' +
    'round. For a table that wants the record and no refusals.',
  options: { ...BLANK_DOCUMENT.options, weaponDamage: 'variable' },
  actions: { rule: 'F1†', draw: 'free' },
  round: [
    {
      id: 'action',
      rule: 'F1†',
      order: 'open',
      text:
        '**No order.** A round is one step, never simultaneous and never skipped, which only `advance` closes, ' +
        'with or without `to: nextRound`; `pass` changes nothing. Everyone able to act is in `next` throughout, at ' +
        'once on joining, being healed or switching sides, and may `attack`, `shoot`, `cast`, `move`, `wield` or do ' +
        'something `other` any number of times. An attack or shot may draw any carried weapon, which is then the ' +
        'only one held. A routine only supplies the default weapon, in turn. `resolve` gives each one action, and ' +
        'then advances.',
    },
  ],
  damage: B6,
  tables: { ...BLANK_DOCUMENT.tables, weaponDamage: WEAPON_DAMAGE },
};

/** The shipped rulesets that are documents alone. */
export const CLASSIC_DOCUMENTS: readonly RulesetDocument[] = [basic, advanced, individual, free];
