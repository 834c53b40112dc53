import { compile } from '#engine';
import { readFight } from '#input';
import { FORMAT_1_DOCUMENTS } from '../../libs/engine/src/format-1/frozen-documents.js';
import { fightOf, loaded, Table } from './table.js';

const fight = (foes: any[]) => fightOf('phased', { party: [{ id: 'aldo', class: 'fighter' }], foes });
const join = (one: any, side = 'foes') => ({ type: 'join', side, combatants: [{ hp: 5, ac: 10, ...one }] });
const foes = (t: Table) => t.state.combatants.slice(1).map(({ id }: any) => id);

const SINGLY = [{ id: 'raider-1' }, { id: 'raider-2' }];

test.each([
  [[{ id: 'raider', hp: [5, 4] }], { id: 'raider', hp: [8, 2] }, ['raider-3', 'raider-4']],
  [SINGLY, { id: 'Raider', count: 2 }, ['raider-3', 'raider-4']],
  [SINGLY, { id: 'raider' }, ['raider-3']],
  [SINGLY, { id: 'raider-7' }, ['raider-7']],
  [[{ id: 'ogre' }], { id: 'ogre' }, ['ogre-2']],
  [[{ id: 'ogre' }], { id: 'ogre', count: 2 }, ['ogre-2', 'ogre-3']],
])('after %j, %j joins as %j', (first, next, ids) => {
  const t = new Table(fight(first));
  const before = foes(t);
  expect(foes(t.play(join(next)))).toEqual([...before, ...ids]);
});

test('a numbered name is numbered anew', () => {
  expect(new Table(fight(SINGLY)).play(join({ id: 'raider-1', name: 'Raider 1' })).of('raider-3').name).toBe(
    'Raider 3',
  );
});

test('an id that is more likely a slip stays refused', () => {
  const t = new Table(fight([{ id: 'ogre' }]));
  for (const command of [join({ id: 'aldo' }, 'party'), join({ id: 'ogre' }, 'party'), join({ id: 'party' })])
    expect(t.refused(command)).toBe('invalid');
  expect(() => new Table(fight([{ id: 'ogre' }, { id: 'ogre' }]))).toThrow('is taken');
});

test('under edition 1 only a group numbers on', () => {
  const t = new Table(fight(SINGLY), loaded(), compile(FORMAT_1_DOCUMENTS[0]!));
  expect(foes(t.play(join({ id: 'raider' })))).toContain('raider');
});

describe('a slash', () => {
  const read = (one: any) => readFight(fight([{ id: 'ilse', ...one }])).sides[1]!.combatants[0];

  test('gives current and most hit points, or a level below 1', () => {
    expect(read({ hp: '12/12' })).toMatchObject({ hp: 12, maxHp: 12 });
    expect(read({ hp: '9 / 14', level: '1/2' })).toMatchObject({ hp: 9, maxHp: 14, level: 0.5 });
  });

  test.each([{ descendingAc: '6/3' }, { level: '3/3' }, { level: '3/4' }, { hp: '9/14', maxHp: 12 }])(
    'does not divide %j',
    (one) => expect(() => read(one)).toThrow('A slash does not divide'),
  );
});
