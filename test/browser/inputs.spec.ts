import { useConsole } from './console-driver.js';

const { post, startFight, service, openConsole } = useConsole();

const hero = (id: string) => ({ id, hp: 60, ac: 15, weapons: ['sword'] });
const PARTY = ['aldo', 'brenna', 'cole', 'dara', 'edda'].map(hero);

const battle = (ruleset: string) => ({
  ruleset,
  seed: 'goblins',
  sides: [
    { id: 'party', combatants: PARTY },
    { id: 'raiders', combatants: [{ id: 'goblin', count: 12, hp: 40, ac: 13, weapons: ['spear'] }] },
  ],
});

const TO_MELEE = [
  { type: 'rollInitiative', dice: { party: 6, raiders: 1 } },
  { type: 'advance', to: 'melee' },
];

test('a fight starts from a roster and a pasted stat block in 4 inputs, of at most 10', async () => {
  const campaign = await post('/campaigns', { name: 'Greywater', ruleset: 'phased', characters: PARTY });
  const referee = await openConsole();
  const inputs = await referee.countInputs(async () => {
    await referee.click(referee.link('Next fight in Greywater'));
    const box = referee.region('Side 2').getByLabel('Paste stat blocks');
    await referee.click(box);
    await referee.fill(box, 'Goblins (12): AC 6; HD 1-1; hp 4 each; #AT 1; D 1-6');
    await referee.click('Start the fight');
    await referee.sees('12 of 12 up');
  });
  expect(inputs).toBe(4);
  const [fight] = (await service.call('GET', `/combats?campaign=${campaign.id}`)).body.combats;
  expect((await service.call('GET', `/combats/${fight.id}`)).body.combatants).toHaveLength(17);
});

test('an attack with server dice takes 1 input, or 2 for someone else, of at most 3', async () => {
  const { id, referee, events } = await startFight(battle('phased'));
  await post(`/combats/${id}/commands`, TO_MELEE);
  await referee.target('Goblin 3').waitFor();
  expect(await referee.countInputs(() => referee.click(referee.target('Goblin 3')))).toBe(1);
  const outOfOrder = await referee.countInputs(async () => {
    await referee.click('dara');
    await referee.click(referee.target('Goblin 5'));
  });
  expect(outOfOrder).toBe(2);
  expect((await events('MeleeAttackMade')).map(({ data }: any) => [data.actor, data.target])).toEqual([
    ['aldo', 'goblin-3'],
    ['dara', 'goblin-5'],
  ]);
});

test.each([
  ['attack', 'MeleeAttackMade'],
  ['damage', 'DamageDealt'],
])('the %s roll is corrected in 5 inputs, of at most 5', async (roll, event) => {
  const { id, referee, events } = await startFight(battle('phased'));
  await post(`/combats/${id}/commands`, [
    ...TO_MELEE,
    { type: 'attack', actor: 'aldo', target: 'goblin-1', dice: { attack: 17, damage: 2 } },
  ]);
  await referee.click(referee.link(/Aldo attacks/));
  await referee.click(`Change ${roll}`);
  await referee.roll(5);
  await referee.sees('Before', referee.dialog);
  await referee.press('a');
  await referee.sees(/^corrected$/);
  expect(referee.inputs).toBe(5);
  expect(await events(event)).toMatchObject([{ data: { roll: { value: 5 } } }]);
});

describe('a round of 5 characters against 12 goblins, by keys alone and in at most 20 inputs', () => {
  /** Each character strikes a goblin of their own, and the goblins spread their blows. */
  async function exchangeBlows({ referee }: Awaited<ReturnType<typeof startFight>>) {
    const targets = [...'fhijk'];
    let goblinsDue = true;
    while (targets.length > 0 || goblinsDue) {
      const isGroup = /Goblin/.test(await referee.region('Turn').getByRole('heading').innerText());
      await referee.press(isGroup ? 'Enter' : targets.shift()!);
      goblinsDue &&= !isGroup;
    }
  }

  const DECLARE_ALL = ['=', '1', '=', '1'];

  test('phased takes 12 with all declaring, and 5 to do the same again', async () => {
    const table = await startFight(battle('phased'));
    const { referee } = table;
    await referee.keys(...DECLARE_ALL, 'n', '>');
    await exchangeBlows(table);
    expect(await table.events('ActionDeclared')).toHaveLength(17);
    expect(await table.events('MeleeAttackMade')).toHaveLength(17);
    expect(referee.inputs).toBe(12);
    expect(await referee.countInputs(() => referee.keys('r', 'n', '>', 'r', 'r'))).toBe(5);
    expect(await table.events('MeleeAttackMade')).toHaveLength(34);
    expect((await table.state()).round).toBe(3);
  });

  test('maneuver takes 16 with a melee of five rounds, the longest that two d6 give', async () => {
    const table = await startFight({ ...battle('maneuver'), seed: 'goblins 5' });
    const { referee } = table;
    await referee.keys(...DECLARE_ALL, 'n', 'n');
    await exchangeBlows(table);
    await referee.keys('r', 'r', 'r', 'r');
    expect(await table.events('MeleeJoined')).toMatchObject([{ data: { rounds: 5 } }]);
    expect(await table.events('MeleeAttackMade')).toHaveLength(5 * 17);
    expect((await table.state()).round).toBe(2);
    expect(referee.inputs).toBe(16);
  });

  test('segments takes at most 18, as each goblin has its own initiative', async () => {
    const table = await startFight(battle('segments'));
    const { referee } = table;
    await referee.press('n');
    while ((await table.state()).round === 1)
      await referee.press(
        /Goblin ×/.test(await referee.region('Turn').getByRole('heading').innerText())
          ? 'Enter'
          : (await referee.target(/^Aldo/).count())
            ? 'a'
            : 'f',
      );
    expect(await table.events('MeleeAttackMade')).toHaveLength(17);
    expect(referee.inputs).toBeLessThanOrEqual(18);
  });
});
