import { CombatantInput, readInput } from '#input';
import { formatSpell, formatWeapon } from '../../apps/web/src/character-sheet/weapon-spell-art-notation.js';

const read = (gear) => readInput(CombatantInput, { id: 'aldo', hp: 5, ...gear });

test.each<any>([
  { save: 'wands', effect: { name: 'caught' } },
  { save: 'wands', saveModifier: -2, effect: { name: 'caught', rounds: 3, helpless: true } },
  { save: 'paralysis', effect: { name: 'paralysed', helpless: true } },
  { save: 'paralysis', effect: { name: 'paralysed', helpless: true, rounds: '2d4' } },
  { save: 'paralysis', effect: { name: 'paralysed' } },
  { effect: { name: 'on fire', rounds: '1d4+1', ongoingDamage: '1d6' } },
  { effect: { slays: true } },
])('an edit of the dice keeps %j', (rider) => {
  const weapon = { id: 'Thorn', countsAs: 'dagger', ...rider };
  const spell = { id: 'snare', maxTargets: 2, ...rider };
  const edited = (text) => [text.replace('1d8', '1d10')];
  const { weapons, spells } = read({
    weapons: edited(formatWeapon({ ...weapon, damage: '1d8' })),
    spells: edited(formatSpell({ ...spell, damage: '1d8' })),
  });
  expect([weapons, spells]).toEqual([[{ ...weapon, damage: '1d10' }], [{ ...spell, damage: '1d10' }]]);
});
