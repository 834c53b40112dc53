import { REFEREE } from '#combats';
import { memoryStore } from '#event-store';
import { readFight, readInput } from '#input';
import { Services } from '#services';
import { slowTest } from '../../../test/support/runs.js';
import { SimulationInput } from './simulation-input.js';
import { wilsonInterval } from './odds.js';
import { Simulations } from './simulations.js';

const services = new Services(memoryStore());
const single = new Simulations(undefined, 1);
afterAll(() => Promise.all([services.close(), single.close()]));

const simulate = (input, runOptions?, on = services.simulations) =>
  on.run(readInput(SimulationInput, { seed: 'spec', runs: 200, ...input }), runOptions);

const duel = (ruleset, aldo = {}, orc = {}, rest = {}) => ({
  ruleset,
  sides: [
    { id: 'party', combatants: [{ id: 'aldo', hp: 10, ac: 10, ...aldo }] },
    { id: 'foes', combatants: [{ id: 'orc', hp: 10, ac: 10, ...orc }] },
  ],
  ...rest,
});
const STALEMATE = duel('segments', { ac: 99 }, { ac: 99 });
const SURE = { hp: 1, attackBonus: 20 };

describe('agrees with arithmetic', () => {
  slowTest('six attacks at +12 for 1d10+12 deal 89.25 a round against armour class 16', async () => {
    const fighter = { level: 6, attackBonus: 12, damageBonus: 12, weapons: ['greatsword'] };
    const odds = await simulate({ fight: duel('segments', fighter, { hp: 500, ac: 16 }), runs: 20_000, rounds: 1 });
    // One round has a standard deviation of 16.6, so this is four standard errors.
    expect(Math.abs(odds.meanDamage.aldo - 89.25)).toBeLessThan(0.47);
    expect(odds).toMatchObject({ commands: 20_000 * 8, rounds: { mean: 1 }, downRisk: { orc: 0 } });
  });

  test('where the first blow kills, a tied d6 kills both one time in six', async () => {
    const odds = await simulate({ fight: duel('phased', SURE, SURE), runs: 6000 });
    expect(Math.abs(odds.draws - 1 / 6)).toBeLessThan(0.02);
    expect(Math.abs(odds.wins.party - 5 / 12)).toBeLessThan(0.026);
    expect(odds.downRisk.aldo).toBeCloseTo(1 - odds.wins.party, 9);
    expect(odds).toMatchObject({ unfinished: 0, rounds: { least: 1, most: 1 } });
  });

  test('claw, claw and bite hit half the time for 1d3, 1d3 and 1d8, which is 4.25 a round', async () => {
    const weapons = [
      { id: 'claw', natural: true, damage: '1d3' },
      { id: 'bite', natural: true, damage: '1d8' },
    ];
    const fight = duel('phased', { hp: 99, ac: 11 }, { hp: 99, weapons, routine: ['claw', 'claw', 'bite'] });
    const odds = await simulate({ fight, runs: 2000, rounds: 1 });
    // One round has a standard deviation of 3.22, so this is four standard errors.
    expect(Math.abs(odds.meanDamage.orc - 4.25)).toBeLessThan(0.29);
  });

  test('a spell of 21 damage, with a save on 16 for half, deals 18.25', async () => {
    const spells = [{ id: 'blast', damage: '21', save: 'spells' }];
    const odds = await simulate({ fight: duel('segments', { hp: 99, spells }, { hp: 99 }), runs: 2000, rounds: 1 });
    // The standard deviation is 4.76.
    expect(Math.abs(odds.meanDamage.aldo - 18.25)).toBeLessThan(0.43);
  });

  test('with half its side down, a morale of 7 breaks 15 times in 36, and the broken flee', async () => {
    const fight = duel('segments', { ac: 99 }, { ac: 99, morale: 7 });
    fight.sides[1].combatants.push({ id: 'sleeper', hp: 0, maxHp: 1, ac: 10 });
    const odds = await simulate({ fight, runs: 2000, rounds: 1 });
    expect(Math.abs(odds.wins.party - 15 / 36)).toBeLessThan(0.045);
  });

  test('hit points are rolled for each run: 3 damage fells 1d6 of them half the time', async () => {
    const fight = duel('segments', { ac: 99, attackBonus: 20, weapons: [{ id: 'pin', damage: 3 }] }, { hp: '1d6' });
    expect(Math.abs((await simulate({ fight, runs: 2500, rounds: 1 })).wins.party - 0.5)).toBeLessThan(0.04);
  });

  test("Wilson's interval", () => {
    expect(wilsonInterval(50, 100)).toEqual({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
    expect(wilsonInterval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
  });
});

test('a seed gives the same answer on any number of threads, and another seed another', async () => {
  const input = { fight: duel('phased', { hp: 40 }, { hp: '2d6', count: 4 }), runs: 500, seed: null };
  const odds = await simulate(input);
  expect(await simulate({ ...input, seed: odds.seed }, {}, single)).toEqual(odds);
  expect((await simulate(input)).meanDamage).not.toEqual(odds.meanDamage);
});

test('a fight that nobody can win is a draw at the limit', async () => {
  const odds = await simulate({ fight: STALEMATE, rounds: 7 });
  expect(odds).toMatchObject({ wins: { party: 0, foes: 0 }, draws: 1, unfinished: 1, rounds: { mean: 7, limit: 7 } });
});

test('any id is a key', async () => {
  const odds = await simulate({ fight: duel('segments', { id: '__proto__' }, { id: 'constructor' }) });
  expect(Object.keys(odds.meanDamage)).toEqual(['__proto__', 'constructor']);
});

test('another ruleset keeps the options that it has, and names those that it drops', async () => {
  const fight = duel('phased', {}, {}, { options: { secondShot: true, naturals: true } });
  const odds = await simulate({ fight, ruleset: 'Segments', options: { TURNS: 'burst' } });
  expect(odds.options).toMatchObject({ naturals: true, turns: 'burst', weaponSpeed: 'grip' });
  expect(odds.options).not.toHaveProperty('secondShot');
  expect(odds.notes).toEqual([expect.stringContaining('secondShot')]);
});

test("a fight's commands count only when asked for", async () => {
  const commands = [{ type: 'damage', targets: 'aldo', amount: 10 }];
  const fight = duel('segments', { ac: 99 }, {}, { commands });
  expect((await simulate({ fight })).wins.party).toBe(1);
  expect(await simulate({ fight, withCommands: true })).toMatchObject({ wins: { foes: 1 }, rounds: { most: 0 } });
});

test('a recorded combat goes on from any entry, or from before its end, and its log is left alone', async () => {
  const { id } = await services.combatWriter.create(
    readFight(duel('segments', SURE, SURE, { dice: 'table' })),
    REFEREE,
  );
  await services.combatWriter.record(
    id,
    [{ type: 'rollInitiative', dice: { aldo: 2, orc: 1 } }, { type: 'end' }],
    REFEREE,
  );
  expect((await simulate({ combat: id })).wins).toEqual({ party: 1, foes: 0 });
  expect((await simulate({ combat: id, seq: 0 })).wins.foes).toBeGreaterThan(0.3);
  await expect(simulate({ combat: id, seq: 3 })).rejects.toMatchObject({ status: 400 });
  expect((await services.combatRepository.open(id)).timeline.seq).toBe(2);
});

test.each([
  ['fight', {}],
  ['combat', { fight: STALEMATE, combat: 'x' }],
  ['ruleset', { combat: 'x', ruleset: 'phased' }],
  ['ruleset', { fight: STALEMATE, ruleset: 'chess' }],
  ['options.secondShot', { fight: STALEMATE, options: { secondShot: true } }],
  ['fight.options.typo', { fight: { ...STALEMATE, options: { typo: true } }, ruleset: 'phased' }],
  ['fight.sides.1.combatants.0.id', { fight: duel('phased', {}, { id: 'aldo' }) }],
])('a mistake in %s is named', async (path, input) => {
  await expect(simulate(input)).rejects.toMatchObject({ status: 400, extras: { errors: [{ path }] } });
});

test('too much work is refused after the first runs', async () => {
  const input = { fight: STALEMATE, runs: 1_000_000, rounds: 1000 };
  await expect(simulate(input)).rejects.toMatchObject({ status: 413, message: expect.stringMatching(/most \d+ runs/) });
});

slowTest('a single run is refused past its own limit', async () => {
  const horde = { ac: 99, count: 250, level: 100 };
  const input = { fight: duel('segments', horde, horde), runs: 1 };
  await expect(simulate(input)).rejects.toMatchObject({ status: 413, message: expect.stringMatching(/^One run/) });
});

test('on one thread a short simulation overtakes a long one, which stops when cancelled', async () => {
  const wanted = new AbortController();
  let long;
  await new Promise((onProgress) => {
    long = simulate({ fight: STALEMATE, runs: 200_000 }, { signal: wanted.signal, onProgress }, single);
  });
  expect((await simulate({ fight: STALEMATE, runs: 5 }, {}, single)).runs).toBe(5);
  wanted.abort(new Error('gone'));
  await expect(long).rejects.toThrow('gone');
});

test.each(['phased', 'maneuver', 'segments'])('under %s, sleep and bless move the odds', async (ruleset) => {
  const winsWith = async (effect?) => {
    const caster = { hp: 30, spells: effect ? [{ id: 'spell', effect }] : [] };
    return (await simulate({ fight: duel(ruleset, caster, { hp: 30 }), runs: 150 })).wins.party;
  };
  const plain = await winsWith();
  expect(await winsWith({ name: 'asleep', helpless: true })).toBeGreaterThan(plain + 0.2);
  expect(await winsWith({ name: 'blessed', attackBonus: 4, damageBonus: 4 })).toBeGreaterThan(plain + 0.2);
});

test('the notes say what was left out of this fight', async () => {
  const orc = { count: 2, routine: ['strike', 'strike'], notes: 'Its gaze turns to stone.' };
  const { notes } = await simulate({ fight: duel('segments', { spells: ['charm'] }, orc), runs: 1 });
  expect(notes).toEqual([
    expect.stringMatching(/^For Aldo, charm .* only if declared/),
    'For Orc, these rules leave out the routine.',
    'For Orc, what only the notes say is not played.',
  ]);
});
