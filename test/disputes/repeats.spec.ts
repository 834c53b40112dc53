import { REFEREE } from '#combats';
import { readFight, readOneOrMore } from '#input';
import { Company, END, problemOf, UNDO } from '../campaigns/company.js';
import { fightOf } from '../rules/table.js';
import { newKeeper, Recorded } from './records.js';

const KEY = { idempotencyKey: 'k' };

describe('a request that is repeated with its key', () => {
  test('gets the first answer although it changed nothing then, and would now', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo']);
    const advance = { type: 'advance', to: 'declare' };
    const first = await company.send(id, advance, KEY);
    expect(first).toMatchObject({ seq: 0, events: [] });
    await company.send(id, { type: 'rollInitiative', dice: { party: 6, foes: 1 } });
    expect(await company.on().send(id, advance, KEY)).toEqual(first);
    expect(await problemOf(company.send(id, END, KEY))).toMatchObject({ status: 409 });
    expect((await company.keeper.combatReader.state(id, REFEREE)).seq).toBe(1);
  });

  test('does not reverse a retire', async () => {
    const company = await Company.found();
    const recall = { type: 'recall', character: 'aldo' };
    const first = await company.give(recall, KEY);
    await company.give({ type: 'retire', character: 'aldo' });
    expect(await company.on().give(recall, KEY)).toEqual(first);
    expect(await company.character('aldo')).toMatchObject({ retired: true });
  });

  test('does not archive a fight that has been restored since', async () => {
    const company = await Company.found();
    const id = await company.fight(['aldo']);
    const archive = (archived: boolean) =>
      company.on().keeper.combatArchive.setArchivedOnce(id, archived, REFEREE, KEY);
    await archive(true);
    await company.archive(id, false);
    expect(await archive(true)).toEqual({ id, archived: true });
    expect(await company.keeper.combatArchive.isArchived(id)).toBe(false);
    expect(await problemOf(archive(false))).toMatchObject({ status: 409 });
  });

  test('makes one link, and gives its token again without having stored it', async () => {
    const company = await Company.found();
    const input = { campaign: company.id, role: 'spectator' as const };
    const repeatable = { ...KEY, refereeToken: Buffer.from('referee') };
    const { links, store } = company.keeper;
    const first = await links.make(input, repeatable);
    expect(await company.on().keeper.links.make(input, repeatable)).toEqual(first);
    expect(await links.list(input)).toHaveLength(1);
    expect(JSON.stringify(await store.readAll(null, 100))).not.toContain(first.token.split('.')[1]);
    expect(await problemOf(links.make({ ...input, name: 'Ines' }, repeatable))).toMatchObject({ status: 409 });

    const other = await links.make(input);
    expect(await links.revoke(first.id, KEY)).toEqual(await links.revoke(first.id, KEY));
    expect(await problemOf(links.revoke(other.id, KEY))).toMatchObject({ status: 409 });
  });
});

test('an import that races a new fight leaves a character in only one', async () => {
  const company = await Company.found();
  const id = await company.fight(['aldo'], END);
  const elsewhere = new Recorded(newKeeper(), id);
  await elsewhere.keeper.combatExports.import(await new Recorded(company.keeper, id).exported());
  await elsewhere.send(UNDO);
  let raced: Promise<any> | undefined;
  const { store } = company.keeper;
  const slow = new Proxy(store, {
    get: (target: any, name) =>
      String(name).startsWith('append') && target[name]
        ? async (...args: any[]) => (await (raced ??= company.start(['aldo'])), target[name](...args))
        : target[name]?.bind(target),
  });
  const problem = await problemOf(company.on(slow).keeper.combatExports.import(await elsewhere.exported()));
  expect(problem).toMatchObject({ status: 409, detail: expect.stringContaining('is archived') });
  expect((await company.view()).combats).toMatchObject([{ id: (await raced).id }]);
});

test('the members of a group with the longest id can be named', async () => {
  const group = 'g'.repeat(64);
  const keeper = newKeeper();
  const sides = { party: [{ id: 'aldo' }], foes: [{ id: group, count: 10 }] };
  const { id } = await keeper.combatWriter.create(readFight(fightOf('segments', sides)), REFEREE);
  const member = `${group}-10`;
  const commands = readOneOrMore([
    { type: 'rollInitiative', dice: { party: 2, foes: 1, [member]: 20 } },
    { type: 'attack', actor: member, target: 'aldo', dice: { attack: 1 } },
    { type: 'attack', actor: 'aldo', target: member, dice: { attack: 1 } },
    { type: 'damage', targets: [member], amount: 1 },
  ]);
  expect((await keeper.combatWriter.record(id, commands, REFEREE)).seq).toBe(4);
});
