// The numbers in the rules are options.
import { table } from './table.js';

const duel = (ruleset: string, options: object, aldo: object = {}, orc: object = {}) =>
  table(ruleset, { party: [{ id: 'aldo', ...aldo }], orcs: [{ id: 'orc', ...orc }] }, { options });
const initiative = (party: number, orcs: number) => ({ type: 'rollInitiative', dice: { party, orcs } });
const toMelee = { type: 'advance', to: 'melee' };
const attack = { type: 'attack', actor: 'aldo', target: 'orc', dice: { attack: 10, damage: 2 } };

test('armourBase is what descending armour class and THAC0 are taken from', () => {
  const fight = duel('phased', { armourBase: 20 }, { thac0: 18 }, { ac: undefined, descendingAc: 6 });
  expect(fight.play(initiative(6, 1), toMelee, attack).emitted('MeleeAttackMade')).toMatchObject([
    { total: 12, ac: 14 },
  ]);
});

test.each(['phased', 'segments'])('initiativeDie is the die that %s rolls', (ruleset) => {
  const fight = duel(ruleset, { initiativeDie: 10 });
  expect([fight.refused(initiative(11, 1)), fight.refused(initiative(10, 1))]).toEqual(['C8', undefined]);
});

test.each([
  [0, ['orc']],
  [2, ['aldo', 'orc']],
  [3, ['aldo']],
])('with a reachBonus of %i, a pike two counts behind leaves %j to strike first', (reachBonus, next) => {
  expect(duel('phased', { reachBonus }, { weapons: ['pike'] }).play(initiative(2, 4), toMelee).state.next).toEqual(
    next,
  );
});

test('twoHandedBonus and twoWeaponBonus are what P12 and P13 add', () => {
  const heavy = duel('phased', { twoHandedBonus: 3 }, { weapons: ['greatsword'] });
  expect(heavy.play(initiative(6, 1), toMelee, attack).of('orc').hp).toBe(5);
  const paired = duel('phased', { twoWeaponBonus: 4 }, { weapons: ['sword', 'dagger'], wielding: ['sword', 'dagger'] });
  expect(paired.play(initiative(6, 1), toMelee, attack).emitted('MeleeAttackMade')[0].total).toBe(14);
});

test('continuesOn decides a tied melee, whose initiative is on initiativeDie', () => {
  const fight = duel('maneuver', { continuesOn: 2, initiativeDie: 8 });
  fight.play({ type: 'declare', actor: 'aldo', action: 'close' }, { type: 'reveal' }, initiative(8, 8), {
    type: 'advance',
  });
  expect(fight.play({ type: 'checkMelee', dice: { continues: 2 } }).state.meleeRound).toBe(2);
});

test('putBackOn and highWisdom decide whether a spell goes back', () => {
  const fight = duel('maneuver', { putBackOn: 2, highWisdom: 9 }, { wisdom: 9, spells: [{ id: 'light' }] });
  fight.play({ type: 'declare', actor: 'aldo', action: 'cast', spell: 'light' }, { type: 'reveal' });
  fight.play({ type: 'holdSpell', actor: 'aldo' }, { type: 'putBackSpell', actor: 'aldo', dice: { putBack: [1, 2] } });
  expect(fight.of('aldo').slots).toEqual({ light: 1 });
});

test('quickBonus, slowPenalty, readyBonus and defendBonus are what segments adds', () => {
  const options = { quickBonus: 7, slowPenalty: 1, readyBonus: 3, defendBonus: 2 };
  const fight = duel('segments', options, { level: 2, weapons: ['dagger'] }, { weapons: ['pike'] });
  expect(fight.play(initiative(5, 5)).state.initiative.map(({ total }: any) => total)).toEqual([12, 4]);
  fight.play({ type: 'readyAttacks', actor: 'aldo' }, { type: 'defend', actor: 'orc' }, attack);
  expect(fight.emitted('MeleeAttackMade')).toMatchObject([{ total: 13, ac: 12 }]);
  expect(fight.emitted('RoundStarted')).toEqual([{ round: 2, segments: [2, 1] }]);
});

test('a condition may last for the largest number of rounds that a command takes', () => {
  const fight = duel('phased', {}).play({ type: 'condition', targets: 'orc', name: 'cursed', rounds: 1_000_000 });
  expect(fight.emitted('ConditionSet')).toMatchObject([{ until: 1_000_000 }]);
});
