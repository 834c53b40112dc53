import { REFEREE } from '#combats';
import { casting, Company, END, hurt, problemOf } from './company.js';

test('rests, level changes and edits are events, and the next fight starts from them', async () => {
  const company = await Company.found();
  await company.fight(['aldo', 'mira'], casting('mira'), hurt('party', 3), END);
  const { events } = await company.give([
    { type: 'rest', hp: 1, note: 'At the inn.' },
    { type: 'level', character: 'Aldo', level: 2, maxHp: 16 },
    { type: 'edit', character: 'mira', changes: { descendingAc: 4, maxHp: 1, slots: { SLEEP: 0 } } },
  ]);
  expect(events.map(({ text }: any) => text)).toEqual([
    'Aldo rests, and is at 9 hp.',
    'Mira rests, and is at 2 hp.',
    'At the inn.',
    'Aldo is now of level 2, with 14 of 16 hp.',
    'Mira now has descending AC 4, full hp 1, 1 hp and 0 slots of sleep left.',
  ]);
  expect((await company.start(['aldo', 'mira'])).state.combatants.slice(0, 2)).toMatchObject([
    { hp: 14, maxHp: 16, level: 2 },
    { hp: 1, ac: 15, slots: { sleep: 0 } },
  ]);
});

test('a rest for all passes over the dead, the retired and those in a fight', async () => {
  const characters = ['a', 'b', 'c', 'd'].map((id) => ({ id, hp: 1, maxHp: 5, ac: 10 }));
  const company = await Company.found({ characters });
  await company.fight(['c']);
  const answer = await company.give([
    { type: 'kill', character: 'a' },
    { type: 'retire', character: 'b' },
    { type: 'rest' },
  ]);
  expect(answer.characters.map(({ hp }: any) => hp)).toEqual([1, 1, 1, 5]);
  expect((await problemOf(company.start(['b']))).detail).toContain('has retired');
  await company.give({ type: 'recall', character: 'b' });
  await company.start(['b']);
});

test('raising one who was killed by mistake costs them nothing', async () => {
  const company = await Company.found();
  const { characters } = await company.give(['kill', 'raise'].map((type) => ({ type, character: 'aldo' })));
  expect(characters[0]).toMatchObject({ hp: 11, dead: false });
});

test('the bestiary takes, replaces and loses monsters', async () => {
  const company = await Company.found();
  const monsters = [
    { id: 'Goblin', hp: 9, ac: 12 },
    { id: 'wolf', hp: '2d8', ac: 12 },
  ];
  await company.give({ type: 'addMonsters', monsters });
  expect((await company.give({ type: 'removeMonster', monster: 'WOLF' })).bestiary).toEqual([monsters[0]]);
});

test.each([
  [{ type: 'enrol', characters: [{ id: 'ALDO', hp: 1, ac: 1 }] }, 400, '1.characters.0.id'],
  [{ type: 'enrol', characters: [{ id: 'wren', hp: 1 }] }, 400, '1.characters.0.ac'],
  [{ type: 'enrol', characters: [{ id: 'wren', hp: 0, ac: 1 }] }, 400, '1.characters.0.hp'],
  [{ type: 'edit', character: 'aldo', changes: { hp: 12 } }, 400, '1.changes.hp'],
  [{ type: 'edit', character: 'mira', changes: { slots: { sleep: 3 } } }, 400, '1.changes.slots.sleep'],
  [{ type: 'level', character: 'aldo', level: 101 }, 400, '1.level'],
  [{ type: 'rest', characters: ['nobody'] }, 400, '1.characters.0'],
  [{ type: 'removeMonster', monster: 'constructor' }, 400, '1.monster'],
  [{ type: 'acceptDiscrepancy', combat: 'none' }, 400, '1.combat'],
  [{ type: 'raise', character: 'aldo' }, 409, undefined],
])('a list with %j is refused whole', async (command, status, path) => {
  const company = await Company.found();
  const problem = await problemOf(company.give([{ type: 'rest' }, command]));
  expect([problem.status, problem.index, problem.errors?.[0].path]).toEqual([status, 1, path]);
  expect((await company.view()).seq).toBe(0);
});

test('a repeated request gets its first answer, and a dry run stores nothing', async () => {
  const company = await Company.found();
  await company.fight(['aldo'], hurt('aldo', 8), END);
  const rest = { type: 'rest', hp: 2 };
  const tried = await company.give(rest, { dryRun: true });
  const first = await company.give(rest, { idempotencyKey: 'k' });
  expect(tried.characters).toEqual(first.characters);
  await company.give(rest);
  expect(await company.on().give(rest, { idempotencyKey: 'k' })).toEqual(first);
  expect((await problemOf(company.give({ type: 'rest' }, { idempotencyKey: 'k' }))).status).toBe(409);
  expect((await company.character('aldo')).hp).toBe(7);
});

test('new settings hold for coming fights, and leave the old ones alone', async () => {
  const company = await Company.found({ options: { naturals: true, secondShot: true }, deathAt: -10 });
  await company.fight(['mira'], hurt('mira', 6), END);
  const configure = (changes: any) => company.keeper.campaigns.configure(company.id, changes, REFEREE);
  const changed = await configure({ ruleset: 'Segments', deathAt: 0 });
  expect([changed.ruleset, changed.options, changed.discrepancies]).toEqual(['segments', { naturals: true }, []]);
  expect((await problemOf(configure({ options: { secondShot: true } }))).errors[0].path).toBe('options.secondShot');
});

test('the chronicle tells the fights in order, and keeps text as text and secrets secret', async () => {
  const company = await Company.found({ name: '# <b>Marches</b>' });
  const notes = [
    { type: 'note', note: '[x](y)\n| *deep*' },
    { type: 'note', note: 'A trap.', private: true },
  ];
  await company.fight(['aldo', 'mira', { monster: 'goblin', id: 'lurker', hidden: true }], notes, hurt('mira', 4), END);
  await company.give({ type: 'chronicle', note: 'They bury her.' });
  const chronicle = await company.keeper.campaignHistory.chronicle(company.id);
  expect(chronicle.replace(/\d{4}-\d\d-\d\d/g, 'DAY')).toMatchInlineSnapshot(`
   "# \\# &lt;b&gt;Marches&lt;/b&gt;

   - DAY: \\# &lt;b&gt;Marches&lt;/b&gt; begins, under the phased rules, with table dice and death at 0 hp.
   - DAY: Aldo joins the company, with 11 hp.
   - DAY: Mira joins the company, with 4 hp.

   ## The ford

   DAY. Party (Aldo and Mira) against Foes (2 × Goblin). It ended after 1 round, with no winner.

   - Round 1: [x]\\(y) \\| \\*deep\\*
   - Round 1: Mira falls.

   ### Afterwards

   - DAY: After The ford, Mira is dead.
   - DAY: They bury her.

   ## The roster

   | Character | Class | Level | Hit points | Experience | Coins | Now |
   | --- | --- | --- | --- | --- | --- | --- |
   | Aldo | fighter | 1 | 11 of 11 | 0 | 0 | ready |
   | Mira |  | 1 | 0 of 4 | 0 | 0 | dead |
   "
  `);
});

test('the chronicle does not name a winner that nobody has seen', async () => {
  const company = await Company.found();
  const ambush = { type: 'join', side: 'assassins', combatants: [{ monster: 'goblin', id: 'knife', hidden: true }] };
  await company.fight(['aldo'], ambush, hurt('party', 20), hurt('foes', 20), END);
  expect(await company.keeper.campaignHistory.chronicle(company.id)).toContain('won by a side unseen');
});

test('the chronicle withholds a note that names someone hidden, until they are seen', async () => {
  const company = await Company.found();
  const note = { type: 'note', note: 'The lurker waits behind the door.' };
  const id = await company.fight(['aldo', { monster: 'goblin', id: 'lurker', hidden: true }], note);
  expect(await company.keeper.campaignHistory.chronicle(company.id)).not.toMatch(/lurker/i);
  await company.send(id, { type: 'unhide', actor: 'lurker' });
  expect(await company.keeper.campaignHistory.chronicle(company.id)).toContain(note.note);
});
