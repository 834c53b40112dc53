import { useConsole } from './console-driver.js';

const { post, startFight, openConsole, service } = useConsole();

const touch = { natural: true, damage: '1d3', save: 'paralysis', effect: { name: 'paralysed', helpless: true } };
const GHOULS = {
  ...{ id: 'ghoul', count: 3, hp: 9, ac: 13, attackBonus: 5, morale: 9, notes: 'Elves are immune.' },
  routine: ['claw', 'claw', 'bite'],
  weapons: ['claw', 'bite'].map((id) => ({ id, ...touch })),
};

const barrow = (party: object = {}, hp = 30, first = 'dead') => ({
  ruleset: 'phased',
  seed: 'barrow',
  sides: [
    {
      id: 'party',
      combatants: ['aldo', 'odo', 'mira', 'pip'].map((id) => ({ id, hp, ac: 12, weapons: ['sword'] })),
      ...party,
    },
    { id: 'dead', combatants: [GHOULS] },
  ],
  commands: [
    { type: 'rollInitiative', dice: { party: 3, dead: first === 'dead' ? 6 : 1 } },
    { type: 'advance', to: 'melee' },
  ],
});

const blowsOf = (events: any[]) => events.map(({ data }) => `${data.actor} ${data.weapon} ${data.target}`);

test('the nine blows of three ghouls and their saves take 1 input, or 4 with a target each, of at most 6', async () => {
  const { referee, events, state } = await startFight(barrow());
  expect(await referee.countInputs(() => referee.press('Enter'))).toBe(1);
  expect(await events('MeleeAttackMade')).toHaveLength(9);
  await referee.press('u');
  const inputs = await referee.countInputs(async () => {
    await referee.press('g');
    for (const target of ['Pip', 'Aldo', 'Mira']) await referee.click(referee.target(target));
  });
  expect(inputs).toBe(4);
  const blows = await events('MeleeAttackMade');
  expect(blowsOf(blows)).toEqual(
    ['pip', 'aldo', 'mira'].flatMap((target, at) => GHOULS.routine.map((blow) => `ghoul-${at + 1} ${blow} ${target}`)),
  );
  const hits = blows.filter(({ data }: any) => data.hit).length;
  expect(hits).toBeGreaterThan(0);
  expect(await events('SaveRolled')).toHaveLength(hits);
  const { entries } = (await service.call('GET', `/combats/${(await state()).id}/replay`)).body;
  expect(entries.filter(({ command }: any) => command?.override)).toEqual([]);
});

test('a routine waits for another target when its own falls, and a single blow can go elsewhere', async () => {
  const { id, referee, events } = await startFight(barrow({}, 1));
  await post(`/combats/${id}/commands`, { type: 'edit', actor: 'ghoul', changes: { attackBonus: 20 } });
  await referee.sees(/attack bonus 20/);
  await referee.press('g');
  await referee.click(referee.action(/^Attack bite$/));
  await referee.click(referee.target('Odo'));
  await referee.click(referee.target('Pip'));
  await referee.click(referee.target('Aldo'));
  expect(blowsOf(await events('MeleeAttackMade'))).toEqual([
    'ghoul-1 bite odo',
    'ghoul-1 claw pip',
    'ghoul-1 claw aldo',
  ]);
});

test('a side with real dice is asked for its save before the server rolls the blow', async () => {
  const { id, referee, events } = await startFight(barrow({ dice: 'table' }));
  await post(`/combats/${id}/commands`, { type: 'edit', actor: 'ghoul', changes: { attackBonus: 20 } });
  await referee.sees(/attack bonus 20/);
  await referee.press('g');
  await referee.click(referee.target('Aldo'));
  for (const save of [20, 19, 2]) await referee.roll(save);
  expect((await events('SaveRolled')).map(({ data }: any) => data.roll.value)).toEqual([20, 19, 2]);
  expect((await events('MeleeAttackMade')).map(({ data }: any) => data.roll.source)).toEqual(Array(3).fill('seed'));
});

test('common spells and conditions are one pick, and what falls due and a save are one input each', async () => {
  const { id, referee, player, events, state, hp } = await startFight(barrow({}, 30, 'party'), 'aldo');
  await referee.page.setViewportSize({ width: 1366, height: 768 });
  await referee.press('!');
  await referee.click(referee.button('blessed', referee.dialog));
  expect(await referee.dialog.getByLabel('To hit').inputValue()).toBe('1');
  await referee.fill(referee.field('Rounds'), '6');
  await referee.click(referee.dialog.getByLabel('Party'));
  await referee.click('Set a condition');
  await player.sees(/blessed \(\+1 to hit.*6 rounds/);

  await referee.press('%');
  await referee.click(referee.button('burning oil', referee.dialog));
  await referee.fill(referee.field(/^Damage$/), '1d2');
  await referee.fill(referee.field(/^Modifier$/), '20');
  await referee.dialog.getByLabel(/^Target/).selectOption('ghoul-1');
  await referee.checkAccessibility();
  await referee.click(referee.button('Shoot', referee.dialog));
  await referee.press('%');
  await referee.click(referee.button('magic missile', referee.dialog));
  await referee.fill(referee.field(/^Damage$/), '1d2+20');
  await referee.click(referee.dialog.getByRole('checkbox', { name: 'Ghoul 3' }).first());
  await referee.click(referee.button(/^Cast/, referee.dialog));
  expect((await state()).combatants[6].status).toBe('down');
  expect(await referee.page.locator('.roster .tag.boon').count()).toBe(4);
  expect(await referee.page.locator('.roster .tag.bane').innerText()).toMatch(/burning · 2 rounds/);

  await referee.click(referee.button(/^Ghoul 2/, referee.page.getByRole('group', { name: 'Combatants' })));
  await referee.sees('Elves are immune.');
  await referee.checkAccessibility();
  await referee.click(referee.button('Breath', referee.region('Sheet of Ghoul 2')));
  expect(await events('SaveRolled')).toMatchObject([{ data: { actor: 'ghoul-2' } }]);
  await referee.click('Check morale');
  expect(await events('MoraleChecked')).toHaveLength(2);

  await post(`/combats/${id}/commands`, [
    { type: 'condition', targets: 'ghoul-2', name: 'broken' },
    { type: 'advance', to: 'nextRound' },
  ]);
  const before = await hp('ghoul-1');
  await referee.click(/Ghoul 1 is burning/);
  expect(await hp('ghoul-1')).toBeLessThan(before);
  await referee.click(/^Flee/);
  await referee.click('Bring back');
  expect((await state()).combatants[5].status).toBe('up');
});

test('a sheet is edited from now on, or from the start and again, which decides the blows anew', async () => {
  const { id, referee, events, state } = await startFight(barrow({}, 30, 'party'));
  await referee.page.setViewportSize({ width: 1366, height: 768 });
  await post(`/combats/${id}/commands`, {
    type: 'attack',
    actor: 'aldo',
    target: 'ghoul-1',
    dice: { attack: 14, damage: 2 },
  });
  await referee.click(referee.button(/^Ghoul 1/, referee.page.getByRole('group', { name: 'Combatants' })));
  await referee.click('Edit the sheet');
  await referee.fill(referee.field(/^Notes/), '');
  await referee.field('Add a common one').selectOption('hold person');
  await referee.click('Change the sheet');
  expect((await events('SheetEdited')).map(({ data }: any) => data.changed)).toEqual([['notes', 'spells']]);
  expect((await events('SheetEdited'))[0].data.sheet.spells).toMatchObject([
    { id: 'hold person', tier: 2, save: 'spells', maxTargets: 4, effect: { name: 'held', helpless: true } },
  ]);
  for (const [ac, hp] of [
    [15, 9],
    [14, 7],
  ]) {
    await referee.click('Edit the sheet');
    await referee.click('From the start');
    await referee.fill(referee.dialog.getByLabel('Armour class'), `${ac}`);
    await referee.click(referee.field('Make the same changes'));
    await referee.click('Show what changes');
    await referee.checkAccessibility();
    await referee.click(/^Apply$/);
    expect((await state()).combatants.slice(4)).toMatchObject([{ ac, hp }, { ac }, { ac }]);
  }
});

test('an override says what it would cost before it is taken', async () => {
  const { referee, events } = await startFight(barrow());
  referee.expectedErrors = /status of 422/;
  await referee.press('/');
  await referee.dialog.getByLabel(/^Who/).selectOption('aldo');
  await referee.dialog.getByLabel(/^Target/).selectOption('ghoul-1');
  await referee.click(referee.button('Attack', referee.dialog));
  expect(await referee.page.locator('.override-warning').innerText()).toMatch(/use up an action that Aldo/);
  await referee.button('Override anyway').waitFor();
  expect(await events('MeleeAttackMade')).toEqual([]);
});

test('set-up gives a side its own dice, and takes a routine whose blows paralyse, and a common spell', async () => {
  const referee = await openConsole();
  await referee.click(referee.link('Set up a fight'));
  const side = referee.region('Side 1');
  await referee.click(side.getByLabel('rolls real dice'));
  await referee.click(side.getByText('Or fill in a short form'));
  await referee.click(side.getByText('More', { exact: true }));
  const weapons = 'claw 1d3 natural + paralysis';
  const typed = { name: 'Ghast', hp: '9', armour: '13', weapons, routine: 'claw, claw', saves: 'Death 9', morale: '8' };
  for (const [name, text] of Object.entries(typed)) await referee.fill(side.locator(`[name=${name}]`), text);
  await side.getByLabel('Add a common one').selectOption('bless');
  const bless = side.getByRole('group', { name: 'bless' });
  await referee.fill(bless.getByLabel('To hit'), '2');
  await referee.fill(bless.getByLabel('Slots'), '2');
  await referee.click(referee.button('Add to the side', side));
  await referee.click('Start the fight');
  await referee.sees('1 of 1 up');
  const id = /combats\/(\w+)/.exec(referee.page.url())![1];
  const { sideDice, combatants } = (await service.call('GET', `/combats/${id}?sheets=true`)).body;
  expect(Object.values(sideDice)).toEqual(['table']);
  expect(combatants[0].sheet).toMatchObject({
    ...{ routine: ['claw', 'claw'], saves: { death: 9 }, morale: 8 },
    weapons: [{ id: 'claw', damage: '1d3', save: 'paralysis' }],
    spells: [{ id: 'bless', slots: 2, effect: { attackBonus: 2, damageBonus: 1 } }],
  });
});
