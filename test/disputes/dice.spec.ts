import { faceOf, REFEREE } from '#combats';
import { Services } from '#services';
import { Recorded, sampleFight } from './records.js';
import { readLog } from './stranger.js';

const roll = { type: 'roll', roll: '20d100' };
const facesIn = (answer: any) => answer.events.find(({ type }: any) => type === 'DiceRolled').data.roll.faces;
const open = (rest = {}) => Recorded.of('phased', { party: [{ id: 'aldo' }] }, { dice: 'server', ...rest });

test('the secret is in no answer or export until the end reveals it', async () => {
  const fight = await open();
  const before = JSON.stringify([
    await fight.send(roll),
    await fight.exported(),
    await fight.keeper.combatExports.verify(fight.id),
  ]);
  await fight.send({ type: 'end' });
  expect(before).not.toContain(readLog(await fight.exported()).at(-1)!.entry.reveal.secret);
});

test('the counter never runs backwards: not after an undo, nor after a restart', async () => {
  const fight = await open({ seed: 'fixed' });
  const first = facesIn(await fight.send(roll));
  const second = facesIn(await fight.send({ type: 'undo' }, roll));
  const third = facesIn(await new Recorded(new Services(fight.keeper.store), fight.id).send(roll));
  expect(new Set([first, second, third].map(String)).size).toBe(3);
  expect((await fight.events({ all: true, type: 'DiceRolled' })).map(({ supersededBy }) => supersededBy)).toEqual([
    2,
    undefined,
    undefined,
  ]);
});

test('a seed repeats the dice, and a dry run neither shows nor uses them', async () => {
  const [one, other] = [await open({ seed: 'fixed' }), await open({ seed: 'fixed' })];
  const dry = await one.keeper.combatWriter.record(one.id, roll as any, REFEREE, { dryRun: true });
  const real = await one.send(roll);
  expect(dry).toMatchObject({ dryRun: true, seq: 1, events: [{ data: { roll: { source: 'sample' } } }] });
  expect(facesIn(dry)).not.toEqual(facesIn(real));
  expect(facesIn(real)).toEqual(facesIn(await other.send(roll)));
});

test('nothing that is rolled after the end comes from the revealed secret', async () => {
  const fight = await open();
  await fight.send({ type: 'end' });
  const { secret } = readLog(await fight.exported()).at(-1)!.entry.reveal;
  const foreseen = (from: number) => Array.from({ length: 20 }, (_, at) => faceOf(secret, from + at, 100));
  expect(facesIn(await fight.send({ type: 'insert', seq: 0, command: roll }))).not.toEqual(foreseen(0));
  expect(facesIn(await fight.send({ type: 'undo' }, roll))).not.toEqual(foreseen(20));
  expect(await fight.keeper.combatExports.verify(fight.id)).toMatchObject({
    ok: true,
    dice: { checked: 40, unproved: 0 },
  });
});

test('a fork has dice of its own, and leaves its parent alone', async () => {
  const parent = await sampleFight({ seed: 'fixed' });
  const before = await parent.exported();
  const forks = [
    await parent.keeper.combatWriter.fork(parent.id, { seq: 4 }, REFEREE),
    await parent.keeper.combatWriter.fork(parent.id, { seq: 4 }, REFEREE),
  ];
  expect(forks[0]!.state).toEqual({
    ...(await parent.state({ seq: 4 })),
    id: forks[0]!.id,
    forkOf: { combat: parent.id, seq: 4, head: readLog(before)[4]!.hash },
  });
  const rolled = await Promise.all(
    forks.map(async ({ id }) => facesIn(await new Recorded(parent.keeper, id).send(roll))),
  );
  expect(rolled[0]).not.toEqual(rolled[1]);
  expect(await parent.exported()).toBe(before);
});

test('the faces are even', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let counter = 0; counter < 6000; counter++) counts[faceOf('even', counter, 6) - 1]!++;
  // Chi-square with five degrees of freedom is above 20.5 one time in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5);
});
