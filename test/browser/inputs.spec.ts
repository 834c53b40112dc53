import { useConsole } from './visitor.js';

const { made, seat, service, visit } = useConsole();

const hero = (id: string) => ({ id, hp: 30, ac: 15, weapons: ['sword'] });
const PARTY = ['aldo', 'brenna', 'cole', 'dara', 'edda'].map(hero);

const battle = (ruleset: string) => ({
  ruleset,
  seed: 'goblins',
  sides: [
    { id: 'party', combatants: PARTY },
    { id: 'raiders', combatants: [{ id: 'goblin', count: 12, hp: 20, ac: 13, weapons: ['spear'] }] },
  ],
});

test('a fight starts from a roster and a pasted stat block in 3 inputs, of at most 10', async () => {
  const campaign = await made('/campaigns', { name: 'Greywater', ruleset: 'phased', characters: PARTY });
  const referee = await visit();
  const inputs = await referee.counting(async () => {
    await referee.click(referee.link('Next fight in Greywater'));
    await referee.fill(
      referee.region('Side 2').getByLabel('Paste stat blocks'),
      'Goblins (12): AC 6; HD 1-1; hp 4 each; #AT 1; D 1-6',
    );
    await referee.click('Start the fight');
    await referee.sees('12 of 12 up');
  });
  expect(inputs).toBe(3);
  const [fight] = (await service.call('GET', `/combats?campaign=${campaign.id}`)).body.combats;
  expect((await service.call('GET', `/combats/${fight.id}`)).body.combatants).toHaveLength(17);
});

test('an attack with server dice takes 1 input, or 2 for someone else, of at most 3; a roll is corrected in 5', async () => {
  const { id, referee, events } = await seat(battle('phased'));
  await made(`/combats/${id}/commands`, [
    { type: 'rollInitiative', dice: { party: 6, raiders: 1 } },
    { type: 'advance', to: 'melee' },
  ]);
  await referee.target('goblin-3').waitFor();
  expect(await referee.counting(() => referee.click(referee.target('goblin-3')))).toBe(1);
  const outOfOrder = await referee.counting(async () => {
    await referee.click('dara');
    await referee.click(referee.target('goblin-5'));
  });
  expect(outOfOrder).toBe(2);
  expect((await events('MeleeAttackMade')).map(({ data }: any) => [data.actor, data.target])).toEqual([
    ['aldo', 'goblin-3'],
    ['dara', 'goblin-5'],
  ]);

  const before = (await events('MeleeAttackMade'))[0].data.total;
  const correcting = await referee.counting(async () => {
    await referee.click(referee.link(/aldo attacks/));
    await referee.click('Correct this');
    await referee.type(before === 20 ? '19' : '20');
    await referee.press('Enter');
    await referee.sees('Before');
    await referee.press('Enter');
    await referee.sees('corrected');
  });
  expect(correcting).toBe(5);
  expect((await events('MeleeAttackMade'))[0].data.total).toBe(before === 20 ? 19 : 20);
});

describe('a round of 5 characters against 12 goblins, by keys alone and in at most 20 inputs', () => {
  /** Each character strikes a goblin of their own, and the goblins spread their blows. */
  async function exchangeBlows({ referee }: Awaited<ReturnType<typeof seat>>) {
    const targets = [...'fhijk'];
    let goblinsDue = true;
    while (targets.length > 0 || goblinsDue) {
      const isGroup = /goblin/.test(await referee.region('Turn').getByRole('heading').innerText());
      await referee.press(isGroup ? 'Enter' : targets.shift()!);
      goblinsDue &&= !isGroup;
    }
  }

  test('phased takes 8', async () => {
    const table = await seat(battle('phased'));
    await table.referee.press('n');
    await table.referee.press('>');
    await exchangeBlows(table);
    expect(await table.events('MeleeAttackMade')).toHaveLength(17);
    expect((await table.state()).round).toBe(2);
    expect(table.referee.inputs).toBe(8);
  });

  test('maneuver takes 10 with one melee round', async () => {
    const table = await seat(battle('maneuver'));
    for (const key of ['=', '1', 'n', 'n']) await table.referee.press(key);
    await exchangeBlows(table);
    expect(await table.events('MeleeAttackMade')).toHaveLength(17);
    expect(table.referee.inputs).toBe(10);
  });

  test('segments takes at most 18, as each goblin has its own initiative', async () => {
    const table = await seat(battle('segments'));
    const { referee } = table;
    await referee.press('n');
    while ((await table.state()).round === 1)
      await referee.press(
        /goblin ×/.test(await referee.region('Turn').getByRole('heading').innerText())
          ? 'Enter'
          : (await referee.target(/^aldo/).count())
            ? 'a'
            : 'f',
      );
    expect(await table.events('MeleeAttackMade')).toHaveLength(17);
    expect(referee.inputs).toBeLessThanOrEqual(18);
  });
});
