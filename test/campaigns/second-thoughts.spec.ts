import { filterCampaign } from '../../libs/campaigns/src/reading/filter-campaign-for-player.js';
import { amend, Company, END, hurt, joining, problemOf, UNDO } from './company.js';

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

describe('the shares that a summary and the chronicle tell', () => {
  async function twoFights() {
    const company = await Company.found();
    const first = await company.fight(['aldo', 'mira'], hurt('mira', 1), END);
    await company.give({ type: 'award', combat: first, coins: 10 });
    const second = await company.fight(['aldo', 'mira'], END);
    await company.give({ type: 'award', combat: second, coins: 60 });
    await company.send(first, amend(1, hurt('mira', 9)));
    const coinsFrom = async (combat: string) =>
      (await company.keeper.campaigns.fightEnding(combat)).characters.map(({ received }) => received?.coins);
    return { company, first, second, coinsFrom };
  }

  test('are those on the sheets while a correction is not carried', async () => {
    const { first, coinsFrom } = await twoFights();
    expect(await coinsFrom(first)).toEqual([5, 5]);
  });

  test('leave out one who turns out to have died earlier, until that is taken back', async () => {
    const { company, first, second, coinsFrom } = await twoFights();
    await company.give({ type: 'acceptDiscrepancy', combat: first });
    expect([await coinsFrom(first), await coinsFrom(second)]).toEqual([
      [10, undefined],
      [30, undefined],
    ]);
    expect(await company.keeper.campaignHistory.chronicle(company.id)).toContain('The spoils: Aldo 30 coins.');

    await company.send(first, retract(3));
    await company.give({ type: 'acceptDiscrepancy', combat: first });
    expect(await coinsFrom(second)).toEqual([30, 30]);
  });
});

describe('a second choice of the conditions to keep', () => {
  async function cursed() {
    const company = await Company.found();
    const afflictions = ['cursed', 'poisoned'].map((name) => ({ type: 'condition', targets: 'aldo', name }));
    const combat = await company.fight(['aldo'], ...afflictions, END);
    const keep = async (...conditions: string[]) => {
      await company.give({ type: 'keepConditions', combat, character: 'aldo', conditions });
      return (await company.character('aldo')).conditions.map(({ name }: any) => name);
    };
    await keep('cursed');
    await company.give({ type: 'cure', character: 'aldo' });
    return { company, keep };
  }

  test('does not bring back one that was cured', async () => {
    const { keep } = await cursed();
    expect(await keep('cursed', 'poisoned')).toEqual(['poisoned']);
  });

  test('does not end one that was caught anew', async () => {
    const { company, keep } = await cursed();
    await company.give({ type: 'afflict', character: 'aldo', conditions: [{ name: 'cursed' }] });
    expect(await keep()).toEqual(['cursed']);
  });
});

test.each(['taken prisoner', 'gave themselves up', 'led off as captives'])(
  '"%s" counts as yielding',
  async (reason) => {
    const company = await Company.found();
    const combat = await company.fight(['aldo'], { type: 'leave', actor: 'foes', reason });
    expect((await company.keeper.campaigns.fightEnding(combat)).combatants.at(-1)?.fate).toBe('yielded');
  },
);
