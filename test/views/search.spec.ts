import { REFEREE } from '#combats';
import { memoryStore } from '#event-store';
import type { SearchInput } from '#projections';
import { Services } from '#services';
import { FIGHT, OPENING } from '../support/fights.js';
import { Scribe } from './scribe.js';

const keeper = new Services(memoryStore());
const note = (text: string) => ({ type: 'note', note: text });
const search = async (asked: SearchInput) => (await keeper.projections.search(asked)).rounds;
const places = async (asked: SearchInput) => (await search(asked)).map(({ name, round }) => `${name} ${round}`);

const DUEL = {
  name: 'Château Noir',
  ruleset: 'phased',
  campaign: 'south',
  sides: [
    { id: 'a', combatants: [{ id: 'k', name: 'Søren Éclair', hp: 900, ac: 12 }] },
    { id: 'b', combatants: [{ id: '竜', hp: 900, ac: 12 }] },
  ],
};

let ford: Scribe;
let duel: Scribe;
beforeAll(async () => {
  ford = await Scribe.of(keeper.store, { ...FIGHT, name: 'Ford' }, { at: '2026-03-14T12:00:00.000Z' });
  await ford.send(...OPENING, note('The BRIDGE is burning: "run" OR die*'), note('A red herring'));
  await ford.send({ type: 'undo', reason: 'wrong table' });
  duel = await Scribe.of(keeper.store, DUEL, { at: '2026-04-02T12:00:00.000Z' });
  await duel.send({ type: 'resolve', until: 'round' });
  duel.at = '2026-04-09T12:00:00.000Z';
  await duel.send({ type: 'damage', targets: 'k', amount: 1, note: 'Die Brücke stürzt, 古い橋が落ちた' });
  await duel.fork(2);
});
afterAll(() => keeper.close());

test('a round is found with the entry and the sentence that fit best', async () => {
  expect(await search({ name: 'MIRA', type: 'spellinterrupted' })).toEqual([
    {
      combat: ford.id,
      name: 'Ford',
      round: 1,
      at: '2026-03-14T12:00:00.000Z',
      seq: 3,
      text: expect.stringContaining("Mira's sleep is interrupted"),
    },
  ]);
  expect(await search({ q: 'burn bridges' })).toMatchObject([{ seq: 4 }]);
});

test.each<[SearchInput, string[]]>([
  [{ q: 'mira bridge' }, ['Ford 1']],
  [{ q: 'mira brücke' }, []],
  [{ q: 'BRUCKE sturzt' }, ['Château Noir 2']],
  [{ q: 'Bru\u0308cke' }, ['Château Noir 2']],
  [{ q: '橋' }, ['Château Noir 2']],
  [{ q: 'ShotFired' }, ['Ford 1']],
  [{ q: 'herring' }, []],
  [{ q: 'wrong table', type: 'EntryRetracted' }, ['Ford 1']],
  [{ name: 'soren eclair' }, ['Château Noir 2', 'Château Noir 1']],
  [{ name: '竜' }, ['Château Noir 1']],
  [{ name: 'chateau' }, ['Château Noir 2', 'Château Noir 1']],
  [{ name: 'goblin' }, ['Ford 1']],
  [{ name: 'goblin-3' }, ['Ford 1']],
  [{ name: 'goblin-4' }, []],
  [{ name: 'bridge' }, []],
  [{ campaign: 'south', from: '2026-04-05' }, ['Château Noir 2']],
  [{ to: '2026-03' }, ['Ford 1']],
  [{ from: '2026-03-14T14:00+02:00', to: '2026-04-02T11:59Z' }, ['Ford 1']],
  [{ from: '2026-03-14T14:01 02:00', to: '2026-04-02T12:00Z' }, ['Château Noir 1']],
  [{}, ['Château Noir 2', 'Château Noir 1', 'Ford 1']],
])('%j finds %j', async (asked, found) => expect(await places(asked)).toEqual(found));

test('a date among the words is a day in local time', async () => {
  const day = new Date('2026-04-09T12:00:00.000Z').toLocaleDateString('sv');
  expect(await places({ q: `${day} søren` })).toEqual(['Château Noir 2']);
});

test("users' text is never query syntax", async () => {
  expect(await places({ q: '"run" OR (die* -bridge' })).toEqual(['Ford 1']);
  for (const q of ['bridge OR zebra', 'NOT bridge', 'words:bridge', '*', '"', "'; --", 'bri*', '_type_shotfired_'])
    expect(await places({ q })).toEqual([]);
});

test.each<[SearchInput, number, RegExp]>([
  [{ type: 'ShotFird' }, 400, /Did you mean "ShotFired"/],
  [{ from: '14/3/2026' }, 400, /2026-03-14/],
  [{ to: '2026-02-30' }, 400, /no date/],
  [{ from: '2026-05', to: '2026-04' }, 400, /before/],
  [{ cursor: 'next' }, 400, /no cursor/],
  [{ combat: 'nowhere' }, 404, /no combat/],
  [{ campaign: 'nowhere' }, 404, /no campaign/],
])('%j is refused', async (asked, status, message) => {
  await expect(search(asked)).rejects.toMatchObject({ status, message: expect.stringMatching(message) });
});

test('an archived combat is searched only by its id', async () => {
  await keeper.combatArchive.setArchived(ford.id, true, REFEREE);
  expect(await places({ q: 'bridge' })).toEqual([]);
  expect(await places({ q: 'bridge', combat: ford.id })).toEqual(['Ford 1']);
  await keeper.combatArchive.setArchived(ford.id, false, REFEREE);
  expect(await places({ q: 'bridge' })).toEqual(['Ford 1']);
});

test('the reason for a correction is found in the round that it corrected', async () => {
  const long = await Scribe.of(keeper.store, { ...DUEL, name: 'Long' });
  await long.send(note('slip'), { type: 'resolve', until: 'round' }, { type: 'retract', seq: 1, reason: 'quibble' });
  expect(await places({ q: 'quibble' })).toEqual(['Long 1']);
});

test('every word of a very wordy round is found, and the round once', async () => {
  const saga = await Scribe.of(keeper.store, { ...DUEL, name: 'Saga' });
  for (let page = 0; page < 12; page++)
    await saga.send(note(Array.from({ length: 400 }, (_, at) => `w${page}x${at}`).join(' ')));
  for (const q of ['w0x0', 'w6x7', 'w11x399', 'saga']) expect(await places({ q })).toEqual(['Saga 1']);
});
