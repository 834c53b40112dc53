import { REFEREE } from '#combats';
import { memoryStore } from '#event-store';
import { readInput } from '#input';
import { Services } from '#services';
import { SimulationInput } from '#simulation';
import { amend, casting, Company, END, fightWith, hurt, joining, problemOf, UNDO } from './company.js';

const inFight = (state: any, id: string) => state.combatants.find((one: any) => one.id === id);

describe('a fight in a campaign', () => {
  test('takes its defaults, and any field that it gives overrides them', async () => {
    const company = await Company.found({ options: { Naturals: 'yes', secondShot: true } });
    const party = [
      { character: 'ALDO', id: 'disguised', descendingAc: 2 },
      { monster: 'Goblin', id: 'pet', ac: 11 },
    ];
    const { id, state } = await company.start(party, { options: { SECONDSHOT: false } });
    expect(state.combatants.map(({ id, hp, ac }: any) => [id, hp, ac])).toEqual([
      ['disguised', 11, 17],
      ['pet', 4, 11],
      ['goblin-1', 4, 13],
      ['goblin-2', 4, 13],
    ]);
    expect((await company.keeper.combatRepository.open(id)).timeline.settings).toMatchObject({
      ruleset: 'phased',
      dice: 'table',
      options: { naturals: true, secondShot: false },
    });
    const other = await company.start(['mira'], { ruleset: 'segments' });
    expect((await company.keeper.combatRepository.open(other.id)).timeline.settings.options.naturals).toBe(true);
  });

  test('carries hit points, spent slots and deaths when it ends, and not before', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo', 'mira'], casting('mira'), hurt('aldo', 11), hurt('mira', 1));
    expect(await company.character('aldo')).toMatchObject({ hp: 11, dead: false, fight: { id, hp: 0 } });
    await company.send(id, END);
    expect(await company.character('aldo')).toMatchObject({ hp: 0, dead: true, fight: null });
    const next = await company.start(['mira']);
    expect(inFight(next.state, 'mira')).toMatchObject({ hp: 3, slots: { sleep: 1 } });
    expect(await problemOf(company.send(next.id, joining('aldo')))).toMatchObject({
      status: 409,
      detail: expect.stringContaining('dead'),
    });
    await company.give({ type: 'raise', character: 'aldo' });
    expect(inFight((await company.send(next.id, joining('aldo'))).state, 'aldo').hp).toBe(1);
  });

  test('leaves one who is down above deathAt alive, and nobody above maxHp', async () => {
    const company = await Company.found({ deathAt: -3 });
    await company.fight(['aldo', { character: 'mira', hp: 20, maxHp: 20 }], hurt('party', 13), END);
    expect((await company.view()).characters).toMatchObject([{ hp: -2, dead: false }, { hp: 4 }]);
    expect(inFight((await company.start(['aldo'])).state, 'aldo').status).toBe('down');
  });

  test.each([
    [[{ character: 'aldi' }], {}, 400, 'Did you mean "aldo"?'],
    [[{ monster: 'gobbo' }], {}, 400, 'Use goblin.'],
    [['aldo', { character: 'aldo', id: 'twin' }], {}, 400, 'twice'],
    [[{ character: 'aldo', count: 2 }], {}, 400, 'twice'],
    [[{ character: 'aldo', monster: 'goblin' }], {}, 400, 'Name one'],
    [['aldo'], { campaign: 'nowhere' }, 400, 'no campaign "nowhere"'],
    [['aldo'], { campaign: undefined, ruleset: 'phased' }, 400, 'Only a campaign knows'],
    [['aldo'], { commands: [END, END] }, 422, 'Command 2'],
    [['aldo'], { commands: [joining('nobody')] }, 400, 'Command 1: There is no character'],
  ])('is refused, and nothing is stored: %j %j', async (party, rest, status, words) => {
    const company = await Company.found();
    const head = await company.keeper.store.head();
    expect(await problemOf(company.start(party, rest))).toMatchObject({
      status,
      detail: expect.stringContaining(words),
    });
    expect(await company.keeper.store.head()).toBe(head);
  });

  test('reserves nobody in a dry run or a simulation', async () => {
    const company = await Company.found();
    const head = await company.keeper.store.head();
    await company.start(['aldo'], {}, { dryRun: true });
    const asked = readInput(SimulationInput, { fight: fightWith(company.id, ['aldo']), runs: 5 });
    expect(Object.keys((await company.keeper.simulations.run(asked)).wins)).toEqual(['party', 'foes']);
    expect(await company.keeper.store.head()).toBe(head);
    await company.keeper.close();
  });
});

describe('a character is in one open fight at most', () => {
  const busy = { status: 409, detail: expect.stringContaining('Aldo is in the open fight') };

  test('by creation, join, an inserted join, or undoing an end', async () => {
    const company = await Company.found();
    const old = await company.fight(['aldo'], END);
    await company.fight(['aldo']);
    const other = await company.fight(['mira'], hurt('mira', 1));
    expect(await problemOf(company.start(['aldo']))).toMatchObject(busy);
    expect(await problemOf(company.start(['aldo'], { commands: [END] }))).toMatchObject(busy);
    expect(await problemOf(company.send(other, joining('aldo')))).toMatchObject(busy);
    expect(await problemOf(company.send(other, { type: 'insert', seq: 0, command: joining('aldo') }))).toMatchObject(
      busy,
    );
    expect(await problemOf(company.send(old, UNDO))).toMatchObject(busy);
    expect(await problemOf(company.give({ type: 'rest', characters: 'aldo' }))).toMatchObject(busy);
  });

  test('undoing a join frees them, and then it cannot be redone', async () => {
    const company = await Company.found();
    const first = await company.fight(['mira'], joining('aldo'), UNDO);
    await company.fight(['aldo']);
    expect(await problemOf(company.send(first, { type: 'retract', seq: 2 }))).toMatchObject(busy);
  });

  test('archiving frees them, and then the fight cannot be restored', async () => {
    const company = await Company.found();
    const mistake = await company.fight(['aldo'], hurt('aldo', 5));
    await company.archive(mistake);
    const real = await company.fight(['aldo']);
    expect(await problemOf(company.archive(mistake, false))).toMatchObject(busy);
    await company.send(mistake, END);
    expect(await company.view()).toMatchObject({ combats: [{ id: real }], discrepancies: [] });
    expect((await company.character('aldo')).hp).toBe(11);
  });
});

describe('a correction to an ended fight', () => {
  test('is a discrepancy, which changes the roster once accepted and later fights never', async () => {
    const company = await Company.found();
    const first = await company.fight(['aldo', 'mira'], hurt('aldo', 3), END);
    const second = await company.fight(['aldo'], hurt('aldo', 1), END);
    const correction = amend(1, hurt('aldo', 5));
    const tried = await company.send(first, correction, { dryRun: true });
    expect((await company.view()).discrepancies).toEqual([]);
    const answer = await company.send(first, correction, { idempotencyKey: 'k' });
    expect(answer.discrepancies).toMatchObject([
      { combat: first, seq: 3, characters: [{ now: { hp: 7 }, ifAccepted: { hp: 5 }, laterFights: [second] }] },
    ]);
    expect(answer.discrepancies[0].characters[0].text).toBe(
      'The fight now leaves Aldo at 6 hp instead of 8. Accepting leaves them at 5 hp instead of 7.',
    );
    expect(tried.discrepancies).toEqual(answer.discrepancies);
    expect(await company.view()).toMatchObject({ characters: [{ hp: 7 }, {}], discrepancies: answer.discrepancies });

    const accept = { type: 'acceptDiscrepancy', combat: first };
    expect((await problemOf(company.give({ ...accept, seq: 2 }))).status).toBe(409);
    expect(await company.give(accept)).toMatchObject({ characters: [{ hp: 5 }, {}], discrepancies: [] });
    expect((await problemOf(company.give(accept))).status).toBe(409);
    expect((await company.keeper.combatRepository.open(second)).timeline.combat.combatants[0]?.hp).toBe(7);
    expect(await company.on().send(first, correction, { idempotencyKey: 'k' })).toEqual(answer);
  });

  test('can be dismissed, and the next is carried in full', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo'], hurt('aldo', 3), END, amend(1, hurt('aldo', 5)));
    await company.give({ type: 'dismissDiscrepancy', combat: id });
    expect(await company.view()).toMatchObject({ characters: [{ hp: 8 }, {}], discrepancies: [] });
    expect((await company.send(id, amend(1, hurt('aldo', 6)))).discrepancies[0].characters[0].ifAccepted.hp).toBe(5);
  });

  test('costs no hit points that a full rest has restored since, but may cost a life', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo'], hurt('aldo', 3), END);
    await company.give({ type: 'rest' });
    const ifAccepted = async (amount: number) =>
      (await company.send(id, amend(1, hurt('aldo', amount)))).discrepancies[0].characters[0].ifAccepted;
    expect(await ifAccepted(9)).toMatchObject({ hp: 11, dead: false });
    expect(await ifAccepted(12)).toMatchObject({ dead: true });
  });

  test('takes back a death, and the raising that followed it', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo', 'mira'], hurt('party', 11), END);
    await company.give({ type: 'raise', character: 'mira' });
    await company.fight(['mira'], hurt('mira', 1), END);
    await company.send(id, amend(1, hurt('party', 2)));
    const { characters } = await company.give({ type: 'acceptDiscrepancy', combat: id });
    expect(characters).toMatchObject([
      { hp: 9, dead: false },
      { hp: 1, dead: false },
    ]);
  });

  test('can put in a character who was left out; an amended join keeps the hit points of its day', async () => {
    const company = await Company.found();
    const id = await company.fight(['mira'], hurt('party', 2), END);
    await company.send(id, { type: 'insert', seq: 0, command: joining('aldo') });
    expect((await company.give({ type: 'acceptDiscrepancy', combat: id })).characters[0].hp).toBe(9);
    const again = await company.send(id, amend(3, { ...joining('aldo'), combatants: [{ character: 'aldo', ac: 3 }] }));
    expect(inFight(again.state, 'aldo')).toMatchObject({ hp: 9, ac: 3 });
    expect(again.discrepancies).toEqual([]);
  });

  test('that takes out a join and puts it back charges its wounds once', async () => {
    const company = await Company.found();
    const id = await company.fight(['mira'], joining('aldo'), hurt('party', 2), END, { type: 'retract', seq: 1 });
    expect((await company.send(id, { type: 'insert', seq: 0, command: joining('aldo') })).discrepancies).toEqual([]);

    const other = await company.fight(['mira'], joining('aldo'), hurt('aldo', 3), END, UNDO, UNDO, UNDO);
    await company.send(other, [joining('aldo'), hurt('aldo', 1), END]);
    expect((await company.character('aldo')).hp).toBe(8);
  });

  test('that reopens it carries the new end, unless the character has moved on', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo', 'mira'], hurt('party', 1), END);
    await company.fight(['mira'], END);
    for (const command of [UNDO, hurt('party', 2), END]) await company.send(id, command);
    expect(await company.view()).toMatchObject({
      characters: [{ hp: 8 }, { hp: 3 }],
      discrepancies: [{ characters: [{ character: 'mira', ifAccepted: { hp: 1 } }] }],
    });
  });
});

describe('what does not count', () => {
  test('an archived fight gives back what it took, until it is restored', async () => {
    const company = await Company.found();
    const id = await company.fight(['mira'], casting('mira'), hurt('mira', 9), END);
    await company.archive(id);
    expect(await company.character('mira')).toMatchObject({ hp: 4, slots: { sleep: 2 }, dead: false });
    expect((await company.keeper.campaignHistory.history(company.id, 'mira')).totals.fights).toBe(0);
    expect(await company.keeper.campaignHistory.chronicle(company.id)).not.toContain('The ford');
    await company.archive(id, false);
    expect(await company.character('mira')).toMatchObject({ hp: -5, slots: { sleep: 1 }, dead: true });
  });

  test('a fork, which may still name anyone', async () => {
    const company = await Company.found();
    const real = await company.fight(['aldo']);
    await company.fight(['mira']);
    const before = await company.view();
    const fork = await company.keeper.combatWriter.fork(real, {}, REFEREE);
    await company.send(fork.id, [joining('mira'), hurt('party', 20), END]);
    expect(await company.view()).toEqual(before);
  });

  test('a combat that was imported without its campaign, which plays on', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo'], hurt('aldo', 1));
    let file = '';
    for await (const piece of await company.keeper.combatExports.export(id)) file += piece;
    const elsewhere = new Company(new Services(memoryStore()), company.id);
    await elsewhere.keeper.combatExports.import(file);
    expect((await problemOf(elsewhere.send(id, joining('mira')))).status).toBe(400);
    const whole = { ...joining('mira'), combatants: [{ id: 'mira', character: 'mira', hp: 3, ac: 9 }] };
    expect((await elsewhere.send(id, [whole, END, UNDO, END])).state.status).toBe('ended');
    expect(await elsewhere.archive(id)).toEqual({ id, archived: true });
  });
});
