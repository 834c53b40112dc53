import { compile, formatDice, meanOf, parseDice, rulesetNamed, summarizeRules } from '#engine';
import { FORMAT_1_DOCUMENTS } from '../../libs/engine/src/format-1/frozen-documents.js';
import { fightOf, loaded, Table } from './table.js';

const duel = (aldo: any, rest?: any) =>
  fightOf('phased', { party: [{ id: 'aldo', ...aldo }], foes: [{ id: 'ogre', hp: 30 }] }, rest);

describe('dice as people write them', () => {
  test.each([
    ['1-8', '1d8'],
    ['2–8', '2d4'],
    ['2-7', '1d6+1'],
    ['1d6 + 1', '1d6+1'],
    ['d8 + D6 − 1', '1d8+1d6-1'],
    ['1d6+1d6', '2d6'],
    ['1d6 × 10', '1d6x10'],
    ['(1d4+1)*10', '1d4x10+10'],
    ['(1d8+1d6)x2', '(1d8+1d6)x2'],
    ['4d6kh3', '4d6kh3'],
    ['4d6dl1', '4d6kh3'],
    ['2d20kl+1', '2d20kl1+1'],
  ])('%s is %s', (typed, plain) => {
    expect(formatDice(parseDice(typed)!)).toBe(plain);
    expect(parseDice(plain)).toEqual(parseDice(typed));
  });

  test.each(['8-1', '1d6 1', '1d6+1x10', '1d8-1d4', '3d6kh4', '600d6+600d4', '1d6x0', '1+2', '0d6', '+1d6'])(
    '%s is not a roll',
    (typed) => expect(parseDice(typed)).toBeUndefined(),
  );

  const total = (t: Table) => t.emitted('DiceRolled')[0].total;

  test.each([
    ['1d8+1d6+1', [8, 5], 14],
    ['1d8+1d6', 14, 14],
    ['1d6x10+5', 4, 45],
    ['4d6kh3', [2, 6, 1, 5], 13],
    ['4d6kh3', 18, 18],
    ['d100', 0, 100],
    ['2d10', [0, 3], 13],
  ])('%s showing %j is %i', (roll, shown, sum) => {
    expect(total(new Table(duel({})).play({ type: 'roll', roll, dice: { roll: shown } }))).toBe(sum);
  });

  test.each([
    ['1d8+1d6', [5, 8]],
    ['4d6kh3', 19],
    ['1d6x10', 40],
    ['1d20', 0],
  ])('%s cannot show %j', (roll, shown) => {
    expect(new Table(duel({})).refused({ type: 'roll', roll, dice: { roll: shown } })).toBe('C8');
  });

  test('the server throws each kind of die', () => {
    const t = new Table(duel({}, { dice: 'server' }), { source: 'server', face: (sides: number) => sides });
    expect(t.play({ type: 'roll', roll: '2d8+1d6' }).emitted('DiceRolled')[0].roll.faces).toEqual([8, 8, 6]);
  });

  test('tactics know the means', () => {
    expect(['1d8+1d6', '1d6x10'].map(meanOf)).toEqual([8, 35]);
    expect(meanOf('4d6kh3')).toBeCloseTo(12.24, 0);
  });
});

describe('names of weapons', () => {
  const weaponOf = (given: any, ruleset?: any) =>
    new Table(duel({ weapons: [given] }), loaded(), ruleset).combat.combatants[0].weapons[0];

  test.each([
    ['longbow', { kind: 'missile', twoHanded: true, countsAs: 'bow' }],
    ['Short-Sword', { size: 'small', countsAs: 'shortsword' }],
    ['two handed sword', { size: 'large', twoHanded: true }],
    ['+2 halberd', { reach: true, toHit: 2, damageBonus: 2 }],
    ['sword -1', { toHit: -1, damageBonus: -1 }],
    ['dart', { size: 'small', thrown: true }],
  ])('%s stands for a listed weapon', (id, fields) => expect(weaponOf(id)).toMatchObject({ id, ...fields }));

  test('an object with such a name takes only kind and thrown, unless it says what it counts as', () => {
    expect(weaponOf({ id: 'halberd' })).toEqual({ id: 'halberd', kind: 'melee', size: 'medium' });
    expect(weaponOf({ id: 'dart' })).toEqual({ id: 'dart', kind: 'missile', size: 'medium', thrown: true });
    expect(weaponOf({ id: 'Sting', countsAs: 'dagger' })).toMatchObject({ id: 'Sting', size: 'small' });
  });

  const toMelee = [
    { type: 'rollInitiative', dice: { party: 6, foes: 1 } },
    { type: 'advance', to: 'melee' },
  ];
  const attack = { type: 'attack', actor: 'aldo', target: 'ogre', dice: { attack: 9, damage: 3 } };

  test('a sword +1 hits and hurts 1 more, and answers to its other spellings', () => {
    for (const weapon of ['+1 Sword', 'sword']) {
      const t = new Table(duel({ weapons: ['sword +1'] })).play(...toMelee, { ...attack, weapon });
      expect(t.of('ogre').hp).toBe(26);
    }
  });

  test.each([
    ['cleric', 'long sword', 'P15'],
    ['cleric', 'flail', undefined],
    ['thief', 'flail', 'P15'],
    ['thief', { id: 'flail' }, undefined],
  ])('a %s with %j is refused by %s', (name, weapon, rule) => {
    expect(new Table(duel({ class: name, weapons: [weapon] })).play(...toMelee).refused(attack)).toBe(rule);
  });

  test("under edition 1 they are the user's own, and the rules still count as the shipped ones", () => {
    const old = compile(FORMAT_1_DOCUMENTS[0]!);
    for (const id of ['longbow', 'short sword', 'sword +1', 'dart'])
      expect(weaponOf(id, old)).toEqual({ id, kind: 'melee', size: 'medium' });
    for (const document of FORMAT_1_DOCUMENTS) expect(summarizeRules(document).differences).toEqual([]);
    const { document } = rulesetNamed('phased')!;
    expect(summarizeRules({ ...document, weapons: document.weapons.slice(1) }).shipped).toBe(false);
  });
});
