import { filterCampaign } from '../../libs/campaigns/src/reading/filter-campaign-for-player.js';
import { Company, END, hurt, joining, problemOf, UNDO } from './company.js';

const retract = (seq: number) => ({ type: 'retract', seq });

describe('a join that is restored after another at other hit points', () => {
  async function twiceJoined() {
    const company = await Company.found();
    const id = await company.fight(['mira'], joining('aldo'), retract(1));
    await company.fight(['aldo'], hurt('aldo', 5), END);
    for (const command of [joining('aldo'), retract(3), retract(2)]) await company.send(id, command);
    return { company, id };
  }

  test('does not heal what happened in between', async () => {
    const { company, id } = await twiceJoined();
    expect((await company.character('aldo')).fight.hp).toBe(11);
    await company.send(id, [hurt('aldo', 2), END]);
    expect((await company.on().character('aldo')).hp).toBe(4);
    expect((await company.view()).discrepancies).toEqual([]);
  });

  test('can give way to the second again', async () => {
    const { company, id } = await twiceJoined();
    for (const command of [retract(1), retract(4), hurt('aldo', 2), END]) await company.send(id, command);
    expect((await company.character('aldo')).hp).toBe(4);
  });
});

test('importing a longer log does not put a character in two open fights', async () => {
  const company = await Company.found();
  const elsewhere = await Company.found();
  const first = await company.fight(['aldo'], END);
  const carry = async (from: Company, to: Company) => {
    let file = '';
    for await (const lines of await from.keeper.combatExports.export(first)) file += lines;
    return to.keeper.combatExports.import(file);
  };
  await carry(company, elsewhere);
  await elsewhere.send(first, UNDO);
  const second = await company.fight(['aldo']);

  expect(await problemOf(carry(elsewhere, company))).toMatchObject({
    status: 409,
    detail: expect.stringContaining(second),
  });
  await company.send(second, END);
  expect(await carry(elsewhere, company)).toMatchObject({ added: 1 });
  expect((await problemOf(company.start(['aldo']))).detail).toContain(first);
});

test("a link's view of a campaign opens only the fights that are open or hide someone", async () => {
  const company = await Company.found();
  await company.fight(['aldo'], hurt('foes', 9), END);
  const secret = await company.fight(['aldo', { character: 'mira', hidden: true }], END);
  const open = await company.fight(['aldo']);
  const { combatRepository } = company.keeper;
  const view = await company.view();
  const opened: string[] = [];
  const watched: any = { open: (id: string) => (opened.push(id), combatRepository.open(id)) };
  const caller: any = { link: { role: 'spectator', campaign: company.id, characters: [] } };

  const { combats } = await filterCampaign(watched, caller, view);
  expect(opened).toEqual([secret, open]);
  expect(combats.map(({ winner, characters }) => [winner, characters])).toEqual([
    ['party', ['aldo']],
    [null, ['aldo']],
    [null, ['aldo']],
  ]);
  expect(JSON.stringify(combats)).not.toContain('hidden');
});
