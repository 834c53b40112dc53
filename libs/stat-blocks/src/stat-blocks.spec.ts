import fc from 'fast-check';
import { decideStart, rulesetNamed } from '#engine';
import { readFight } from '#input';
import { runs } from '../../../test/support/runs.js';
import { readStatBlocks } from './read-stat-blocks.js';

const read = (text, more = {}) => readStatBlocks({ text, ...more });
const one = (text, more = {}) => read(text, more).combatants[0];
const damages = (text) => one(`Orc: AC 6; HD 1; ${text}`)!.weapons?.map((w: any) => `${w.id} ${w.damage}`);

const roller = { source: 'server' as const, face: () => 1 };

const LINES = [
  'Kobold (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.',
  'Goblins: AC 6; MV 9; HD 1-1; hp 4 each; #AT 1; D 2-7; AL LE',
  "12 Sprites: AC 7 [12], HD 1/2 (2hp), Att 1 × spear (1d6), THAC0 19 [0], MV 60' (20')",
  'Bandit: HD 1d6 hp; AC 6[13]; Atk weapon (1d6); Move 9; Save 18; CL/XP B/10',
  "Guard: AC 15 (11), HD 1, #At 1, Dam 1d6 or by weapon, Mv 20' Unarmored 40', Ml 8",
  'Bear: AC 6 [13], HD 4 (18hp), Att 2 x claw (1d3), 1 x bite (1d6), THAC0 16 [+3]',
];

const RICH_LINES = [
  'Ghouls (2): AC 6; HD 2; hp 9/11; #AT 3 (2 claws, bite); D 1-3/1-3/1-6 + paralysis; Save F2; ML 9; XP 25',
  'Priest (C4): AC 2, hp 18, Att mace +1 (1d6+1) or breath (3d6), Spells: 1st: cure wounds 1d6+1 x2, light',
];

it('reads the usual one-line forms, and leaves nothing unread', () => {
  expect(read(LINES.join('\n'))).toMatchObject({
    combatants: [
      { id: 'kobold', count: 3, hp: [5, 4, 3], ac: 12, weapons: [{ damage: '1d6' }] },
      { level: 1, hp: 4, ac: 13, attackBonus: 0, weapons: [{ damage: '1d6+1' }] },
      { id: 'sprite', count: 12, level: 0.5, hp: 2, ac: 12, attackBonus: 0, weapons: [{ id: 'spear' }] },
      { hp: '1d6', ac: 13 },
      { ac: 15, hp: '1d8', weapons: [{ damage: '1d6' }] },
      {
        hp: 18,
        attackBonus: 3,
        weapons: [
          { id: 'claw', natural: true, damage: '1d3' },
          { id: 'bite', natural: true, damage: '1d6' },
        ],
      },
    ],
    unread: [],
  });
});

it.each([
  'Bear\nArmour Class: 6\nHit Dice: 4\nAttacks: 2 claws/1 bite\nDamage: 1d3/1d3/1d6',
  '\uFEFF## Bear\r\n\r\n**Armor Class** 6 [13]\r\n\r\n**Hit Dice:** 4\r\n**Attacks** 2 × claw (1d3), 1 × bite (1d6)\r\n',
  'Bear\nAC\n6\nHD\n4\nAtt\nclaw (1–3) and bite (1–6)',
  '\u001b[1mBear\u001b[0m: AC\u00a06; HD 4; Att claw (1d3), bite (1d6)',
  'Bear — hd 4 ac 13 att claw, bite dmg 1d6 bite, 1d3 claw',
  'Bear: AC 6, HD 4, Att 2 x claw\n(1d3), 1 x bite (1d6), SV D10 W11 P12\nB13 S14 (2), ML 7',
  'Bear (AC 6; 4 HD; Atk 2 claws (1d3), bite (1d6))',
  '| Name | AC | HD | Attacks |\n|---|---|---|---|\n| Bear | 6 | 4 | claw (1d3), bite (1d6) |',
  '### Bear\n| Stat | Value |\n|---|---|\n| **AC** | 6 |\n| HD | 4 |\n| Attacks | claw (1d3), bite (1d6) |',
  '\tBear\nArmor Class:\t6\nHit Dice:\t4\nNo. of Attacks:\t2 claws + 1 bite\nDamage:\t1d3/1d6',
])('reads the same bear from layout %#', (text) => {
  const weapons = [
    { id: 'claw', natural: true, damage: '1d3' },
    { id: 'bite', natural: true, damage: '1d6' },
  ];
  expect(read(text)).toMatchObject({
    combatants: [{ id: 'bear', name: 'Bear', hp: '4d8', ac: 13, attackBonus: 4, level: 4, weapons }],
    unread: [],
  });
});

it.each([
  ['−2 [21]', undefined, 21],
  ['20 (m)', undefined, 20],
  ['3/7', undefined, 16],
  ['9', undefined, 10],
  ['10 [9]', undefined, 9],
  ['10', 'descending', 9],
  ['10', 'ascending', 10],
  ['8', 'ascending', 8],
  ['11', 'descending', 8],
  ['6 [13]', 'ascending', 13],
])('AC %s with armour %s is %d', (ac, armour, wanted) => {
  expect(one(`Orc: AC ${ac}; HD 1`, { armour })).toMatchObject({ ac: wanted });
});

it.each([
  ['1+1', 1, '1d8+1', 1],
  ['1-1', 1, '1d8-1', 0],
  ['½', 0.5, '1d4', 0],
  ['1½', 1.5, '1d8+2', 1],
  ['1hp', 0.5, 1, 0],
  ['1-4 hit points', 0.5, '1d4', 0],
  ['2* (9hp)', 2, 9, 2],
  ['7 + 2', 7, '7d8+2', 5],
  ['8***', 8, '8d8', 6],
  ['12* (+9)', 12, '12d8', 9],
  ['20', 20, '20d8', 10],
])('HD %s is level %d with hp %s and attack bonus %d', (hd, level, hp, attackBonus) => {
  expect(one(`Orc: AC 6; HD ${hd}`)).toMatchObject({ level, hp, attackBonus });
});

it('rolls the hit die that is asked for', () => {
  expect(one('Orc: AC 6; HD 3+1', { hitDie: 6 })).toMatchObject({ hp: '3d6+1' });
});

it.each([
  ['D 2-8', ['attack 2d4']],
  ['D 3-18', ['attack 3d6']],
  ['D 4-14', ['attack 2d6+2']],
  ['D 3-6', ['attack 1d4+2']],
  ['Damage 1d8 + poison', ['attack 1d8']],
  ['Damage 2d8 bite, 1d8+poison sting', ['bite 2d8', 'sting 1d8']],
  ['Damage 1d4/1d4/1d8', ['attack 1d4', 'attack 2 1d8']],
  ['Damage 1d6; Gold: 2d6', ['attack 1d6']],
  ['#At 2 legs/1 bite, Dam grab/grab/2d8', ['leg none', 'bite 2d8']],
  ['#At 1 tongue or 1 bite, Dam grab or 1d4+1', ['tongue none', 'bite 1d4+1']],
  ['#At 2 claws/1 bite + 1 hug, Dam 1d4/1d4/1d6 + 2d8', ['claw 1d4', 'bite 1d6', 'hug 2d8']],
  ['#At 1 beak, Dam 1d4 + 1d4/round of blood', ['beak 1d4']],
  ['#At 1 touch, Dam 1d4 + 1 point of Strength', ['touch 1d4']],
  ['#At 1 weapon, Dam 2d4 or by weapon +1', ['weapon 2d4']],
  ['#AT 1; D 1-4 (dagger)', ['dagger 1d4']],
  ['Atk 1 bite (1hp + poison)', ['bite 1']],
  ['#At 2 claws/1 weapon + song, Dam 1d4/1d4/1d6', ['claw 1d4', 'weapon 1d6']],
  ['Damage charm', undefined],
])('reads %s', (text, wanted) => {
  expect(damages(text)).toEqual(wanted);
});

it.each([
  ['Peasant: AC 10; HD 1', 'descending or ascending'],
  ['Hydra: AC 5; HD 2-7', 'range of sizes'],
  ['Hydra: AC 5; HD 3 to 7', 'range of sizes'],
  ['Orc (3): AC 6; HD 1; hp 4, 5', 'hit points for 2'],
  ['Hydra: AC 5, HD 5, Att bite (1d10), THAC0 By heads (15 to 10)', 'Which THAC0'],
  ['Disease: Save or die in 1d6 days.', 'not part of a stat block'],
  ['Orc: HD 1; D 1-6', 'armour class'],
  ['Hound: AC 5 [17]; HD 2', 'add up to 22'],
  ['The door is locked.', 'not part of a stat block'],
])('asks about %s', (text, words) => {
  expect(read(text)).toMatchObject({ combatants: [], unread: [{ line: 1, reason: expect.stringContaining(words) }] });
});

it('gives back what the rules do not apply', () => {
  const { unread } = read('Asp: AC 6; HD 1; D 1d4 + disease; Special: surprises on 1-4\nIt sleeps by day.');
  expect(unread.map(({ text }) => text)).toEqual(['attack: disease', 'Special surprises on 1-4', 'It sleeps by day']);
});

it('gives monsters of one name different ids', () => {
  const ids = read('2 Orcs: AC 6; HD 1\nOrc: AC 5; HD 2\nOrc 2: AC 4; HD 3').combatants.map(({ id }) => id);
  expect(ids).toEqual(['orc', 'orc2', 'orc22']);
});

it('makes only combatants that a fight takes, whatever is pasted', () => {
  const pieces = [
    ...[...LINES, ...RICH_LINES].flatMap((line) => line.split(/(?=[ ;,(])/)),
    '\n',
    '|',
    '0',
    '999',
    '-',
    '.',
    '/',
    'd',
    '🐉',
  ];
  const noise = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary' })));
  const pasted = fc.tuple(fc.constantFrom(...LINES, ...RICH_LINES), fc.nat(110), fc.nat(3), noise);
  fc.assert(
    fc.property(pasted, ([line, at, cut, inserted]) => {
      const { combatants } = read(line.slice(0, at) + inserted.join('') + line.slice(at + cut));
      if (combatants.length === 0) return;
      const fight = { ruleset: 'phased', sides: [{ id: 'them', combatants }] };
      expect(readFight(fight)).toEqual(fight);
      expect(decideStart(rulesetNamed('phased')!, fight, { roller })).not.toHaveProperty('refusal');
    }),
    { seed: 6, numRuns: runs(3000) },
  );
});

it.each(['Attacks', 'Damage'])('takes the word after an effect as the name of the attack, under %s', (label) => {
  const text = `${label}: 2d8 bite, 1d8+poison sting`;
  expect(damages(text)).toEqual(['bite 2d8', 'sting 1d8']);
  expect(one(`Orc: AC 6; HD 1; ${text}`)!.weapons![1]).toMatchObject({ save: 'death', effect: { slays: true } });
});

it('asks about more hit dice than a fight takes', () => {
  expect(one('Titan: AC 0; HD 100')).toMatchObject({ level: 100 });
  expect(read('Titan: AC 0; HD 101')).toMatchObject({ combatants: [], unread: [{ text: 'HD 101' }] });
});
