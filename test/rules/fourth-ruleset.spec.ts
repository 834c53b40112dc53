import { readdirSync, readFileSync } from 'node:fs';
import { RULESETS } from '#engine';
import { Chance } from '../properties/random-fight.js';
import { turns } from './fourth-ruleset.js';
import { fightOf, Table } from './table.js';

const fight = () =>
  new Table(
    fightOf('turns', { party: [{ id: 'aldo' }], orcs: [{ id: 'orc', count: 2, hp: 3 }] }),
    new Chance(1),
    turns,
  );
const attack = (actor: string, target: string) => ({ type: 'attack', actor, target, dice: { attack: 15, damage: 3 } });

test('a fourth ruleset plays on the common rules as they are', () => {
  const t = fight().play({ type: 'rollInitiative', dice: { party: 5, orcs: 2 } });
  expect(t.refused(attack('orc-1', 'aldo'))).toBe('C2');
  expect(t.state.offers[0]).toMatchObject({
    actors: ['aldo'],
    command: { type: 'attack' },
    targets: ['orc-1', 'orc-2'],
  });
  expect(t.play(attack('aldo', 'orc-1')).state.next).toEqual(['orc-2']);
  expect(t.play(attack('orc-2', 'aldo')).state).toMatchObject({ round: 2, phase: 'initiative' });
});

test('it gets simultaneous ties and resolve for nothing', () => {
  const t = fight().play({ type: 'rollInitiative', dice: { party: 4, orcs: 4 } }, attack('aldo', 'orc-1'));
  expect(t.state.next).toEqual(['orc-1', 'orc-2']);
  expect(t.play({ type: 'resolve', until: 'end' }).state.winner).not.toBeNull();
});

test("the common rules never name a ruleset's id", () => {
  const folder = 'libs/engine/src';
  const named = new RegExp(`'(${RULESETS.map(({ id }) => id).join('|')})'`);
  const common = readdirSync(folder, { recursive: true }).filter((file) =>
    /^(?!rulesets|documents|format-1).*\.ts$/.test(file),
  );
  expect(common).toContain('index.ts');
  expect(common.filter((file) => named.test(readFileSync(`${folder}/${file}`, 'utf8')))).toEqual([]);
});
