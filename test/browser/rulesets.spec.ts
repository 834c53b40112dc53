import { useConsole, type ConsoleDriver } from './console-driver.js';

const { startFight } = useConsole();

const MARKUP = '<img src=x onerror=alert(1)>';

const fight = (ruleset: string, aldo: object, orc: object = {}) => ({
  name: `A fight in ${ruleset}`,
  ruleset,
  dice: 'table',
  sides: [
    { id: 'party', combatants: [{ id: 'aldo', name: 'Aldo', hp: 12, ac: 14, weapons: ['sword'], ...aldo }] },
    { id: 'foes', combatants: [{ id: 'orc', name: MARKUP, hp: 9, ac: 12, weapons: ['axe'], ...orc }] },
  ],
});

/** Corrects the damage of the line that says `original`, then replays round 1 and finds `corrected` in it. */
async function correctDamage(referee: ConsoleDriver, original: RegExp, die: number, corrected: RegExp) {
  await referee.click(referee.link(original));
  await referee.sees("the table's word");
  await referee.click('Correct this');
  await referee.fill(referee.field(/^damage/), String(die));
  await referee.press('Enter');
  await referee.sees(corrected, referee.page.getByRole('dialog'));
  await referee.checkAccessibility();
  await referee.click(/^Apply$/);
  await referee.sees('corrected');
  await referee.click(referee.link('Round 1'));
  await referee.sees('As round 1 opened');
  await referee.link(corrected).waitFor();
  await referee.sees('Log verified');
  await referee.checkAccessibility();
  expect(await referee.page.locator('main img').count()).toBe(0);
}

test('phased: a player shoots, and is then interrupted in a spell', async () => {
  const { referee, player, state, hp } = await startFight(
    fight('phased', { weapons: ['bow'], spells: [{ id: 'hex' }] }),
    'aldo',
  );
  referee.expectedErrors = /status of 422/;
  await player.sees(MARKUP);
  await player.click(player.action('Shoot'));
  await referee.sees('entered by Ines');
  await referee.click(referee.action('Attack'));
  await referee.press('n');
  await referee.roll(5, 2);
  await player.click(player.target(MARKUP));
  await player.roll(15, 4);
  await player.sees(/^hurt$/);
  await player.checkAccessibility();
  expect(await player.page.locator('main').innerText()).not.toMatch(/5 hp|5\/9/);
  await referee.sees(/takes 4 damage/);
  await referee.click('Skip to next round');

  await player.click(player.action('Cast hex'));
  await referee.sees('cast hex');
  await referee.press('r');
  expect((await state()).combatants).toMatchObject([
    { declared: { action: 'cast' } },
    { declared: { action: 'attack' } },
  ]);
  await referee.press('n');
  await referee.roll(1, 6);
  await referee.click('Skip to melee');
  await referee.press('a');
  await referee.roll(3);
  await referee.field(/roll to keep the spell/).waitFor();
  await referee.roll(2);
  await player.sees('hex ×0');
  await referee.checkAccessibility();

  await referee.click(referee.link('Whole fight'));
  await correctDamage(referee, /takes 4 damage/, 6, /takes 6 damage/);
  expect(await hp('orc')).toBe(3);
  await player.sees('badly hurt');
});

test('maneuver: declarations stay secret, and a melee runs its rounds', async () => {
  const { referee, player, state, hp } = await startFight(fight('maneuver', {}), 'aldo');
  await player.click(player.action('Close'));
  await referee.sees('entered by Ines');
  await referee.click(referee.action('Ready spear'));
  await player.page.reload();
  await player.sees('Waiting for the referee');
  await player.waitUntilIdle();
  const rosterAndLog = player.page.locator('.roster, .log');
  expect((await rosterAndLog.allInnerTexts()).join()).toMatch(/Aldo declares/);
  expect((await rosterAndLog.allInnerTexts()).join()).not.toMatch(/ready ?spear/i);
  await referee.press('n');
  await player.sees('ready spear', rosterAndLog);
  await referee.press('n');
  await referee.roll(5, 3);
  await player.sees('party has the initiative for 2 rounds');

  await player.click(player.target(MARKUP));
  await player.roll(18, 3);
  await referee.sees(/takes 3 damage/);
  await referee.press('a');
  await referee.roll(4);
  await referee.sees('Melee · round 2');
  await referee.checkAccessibility();
  await referee.click('Break off');
  expect(await state()).toMatchObject({ round: 2, phase: 'declare' });

  await correctDamage(referee, /takes 3 damage/, 5, /takes 5 damage/);
  expect(await hp('orc')).toBe(4);
});

test('segments: each spends its segments in turn, until one side is down', async () => {
  const { referee, player, state, hp } = await startFight(fight('segments', { level: 3 }), 'aldo');
  await referee.press('n');
  await referee.roll(17, 6);
  await player.page.getByRole('img', { name: '3 segments left' }).waitFor();
  await player.click(player.action('Ready attacks'));
  await referee.sees('entered by Ines');
  await referee.press('p');
  await player.sees('rotation 2');
  await player.click(player.target(MARKUP));
  await player.roll(11, 4);
  await player.click(player.target(MARKUP));
  await player.roll(19, 6);
  await referee.click('End the fight');
  await player.sees('victory for party');

  await correctDamage(referee, /takes 4 damage/, 5, /takes 5 damage/);
  expect(await hp('orc')).toBe(-2);
  expect((await state()).status).toBe('ended');
});
