import { table } from './table.js';

test('C11 a shot forced in movement costs the action, not the move', () => {
  const fight = table('phased', { party: [{ id: 'elin', weapons: ['bow'] }], orcs: [{ id: 'orc' }] }).play(
    { type: 'rollInitiative', dice: { party: 5, orcs: 2 } },
    { type: 'advance' },
    { type: 'shoot', actor: 'elin', target: 'orc', dice: { attack: 2 }, override: 'she held it' },
  );
  expect(fight.state).toMatchObject({ phase: 'movement', next: ['elin'] });
  expect(fight.play({ type: 'advance', to: 'melee' }).state.next).toEqual(['orc']);
});

test('resolve says so when it stops short of the end, and only then', () => {
  const duel = (ac: number) => table('phased', { party: [{ id: 'aldo', ac }], orcs: [{ id: 'orc', ac: 30 }] });
  const stops = (ac: number) => duel(ac).play({ type: 'resolve', until: 'end' }).emitted('TacticsStopped');
  expect(stops(30)).toEqual([{ limit: 'rounds', most: 100 }]);
  expect(stops(1)).toEqual([]);
});

test('M6 gives each pair of sides a melee, so maneuver takes at most 100 sides', () => {
  const sides = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`side${at}`, [{ id: `man${at}` }]]));
  const join = { type: 'join', side: 'more', combatants: [{ id: 'wolf', hp: 5, ac: 10 }] };
  expect(table('maneuver', sides).refused(join)).toBe('limit');
  expect(table('phased', sides).refused(join)).toBeUndefined();
});
