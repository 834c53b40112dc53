import { CombatantInput } from '../fights/fight-input.js';
import { readInput } from '../validation/input-class.js';

const read = (gear: object, options?: object) => readInput(CombatantInput, { id: 'aldo', hp: 5, ...gear }, options);

test.each([
  ['longbow', 'longbow'],
  ['sword +1', 'sword +1'],
  ['poison dagger', 'poison dagger'],
  ['two-handed sword', 'two-handed sword'],
  ['longbow 1-6 20 uses', { id: 'longbow', countsAs: 'bow', damage: '1d6', uses: 20 }],
  ['Sword +1 (1d8)', { id: 'Sword +1', countsAs: 'sword', toHit: 1, damageBonus: 1, damage: '1d8' }],
  ['sword 1d8 + 1 +2 to hit', { id: 'sword', damage: '1d8+1', toHit: 2 }],
  ['glaive 1d10 large two-handed reach', { id: 'glaive', damage: '1d10', size: 'large', twoHanded: true, reach: true }],
  ['claw 1d3 natural + poison', { id: 'claw', damage: '1d3', natural: true, save: 'death', effect: { slays: true } }],
  ['bite natural 2 segments', { id: 'bite', natural: true, segments: 2 }],
  ['sting 1d4 + poison', { id: 'sting', damage: '1d4', save: 'death', effect: { slays: true } }],
  ['net no damage save vs wands or caught', { id: 'net', damage: 'none', save: 'wands', effect: { name: 'caught' } }],
])('the weapon "%s" is %j', (typed, weapon) => expect(read({ weapons: [typed] }).weapons).toEqual([weapon]));

test.each([
  ['magic missile', { id: 'magic missile' }],
  ['cure light wounds 1d6+1', { id: 'cure light wounds', heal: '1d6+1' }],
  ['cause light wounds 2-7 x2', { id: 'cause light wounds', damage: '1d6+1', slots: 2 }],
  ['balm heals 1d8', { id: 'balm', heal: '1d8' }],
  ['fireball 6d6 tier 3 save vs spells', { id: 'fireball', damage: '6d6', tier: 3, save: 'spells' }],
])('the spell "%s" is %j', (typed, spell) => expect(read({ spells: [typed] }).spells).toEqual([spell]));

test('words that are not understood are an error', () => {
  expect(() => read({ weapons: ['sword 1d8 or 1d12'] })).toThrow('not understood: "or 1d12"');
});

test('a name in a log stays a name', () => {
  expect(read({ weapons: ['claw 1d4'] }, { isStored: true }).weapons).toEqual(['claw 1d4']);
});
