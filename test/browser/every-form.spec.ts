import type { Locator } from 'playwright-core';
import { type ConsoleDriver, useConsole } from './console-driver.js';

const { post, openConsole, service } = useConsole();

const TOO_LONG = 'x'.repeat(4100);
const API_LANGUAGE = /\w\.\d+\.\w|\b[a-z]+[A-Z][a-z]+\b|\bids?\b|\bseq\b|\d\/\w+[-/]/;

/** A fight in melee with one blow struck and disputed, a player's link, and a campaign. */
async function world() {
  const party = ['aldo', 'bo', 'cole'].map((id) => ({ id, hp: 60, ac: 14, weapons: ['sword'] }));
  const sides = [
    { id: 'party', combatants: party },
    { id: 'foes', combatants: [{ id: 'orc', count: 2, hp: 60, ac: 12, weapons: ['axe'] }] },
  ];
  const commands = [
    { type: 'rollInitiative', dice: { party: 6, foes: 1 } },
    { type: 'advance', to: 'melee' },
    { type: 'attack', actor: 'cole', target: 'orc-1', dice: { attack: 15, damage: 2 } },
    { type: 'dispute', seq: 3 },
  ];
  const { id } = await post('/combats', { ruleset: 'phased', sides, commands });
  const { token } = await post('/links', { combat: id, role: 'player', characters: ['aldo'] });
  const campaign = await post('/campaigns', { name: 'Marches', ruleset: 'phased', characters: party });
  const [referee, player] = [await openConsole(), await openConsole({ token })];
  for (const one of [referee, player]) one.expectedErrors = /status of 4\d\d/;
  const visit = async (driver: ConsoleDriver, route: string) => {
    await driver.page.goto(`${service.url}/#/nowhere/else`);
    await driver.sees('No such page');
    await driver.page.evaluate(
      'Object.keys(sessionStorage).filter((key) => key.includes("draft")).forEach((key) => sessionStorage.removeItem(key))',
    );
    await driver.page.goto(
      `${service.url}/#${route.replace('FIGHT', `combats/${id}`).replace('CAMPAIGN', `campaigns/${campaign.id}`)}`,
    );
    await driver.waitUntilLoaded();
  };
  return { referee, player, visit };
}

interface FormCase {
  at: string;
  byPlayer?: boolean;
  /** The buttons, or else the texts, that are clicked to open the form. */
  open?: (string | RegExp)[];
  fields: Record<string, string>;
  tick?: string;
  /** What gets the form refused. */
  bad: Record<string, string>;
  submit: string | RegExp;
  writes?: false;
}

const SHEET = { Name: 'Wolf', 'Hit points': '7', 'Armour class': '12' };
const PASTE = { 'Paste stat blocks': 'Bat: AC 7; HD 1; hp 3; #AT 1; D 1-2' };
const table = (
  open: FormCase['open'],
  fields: FormCase['fields'],
  bad: FormCase['bad'],
  submit: FormCase['submit'],
  more = {},
) => ({ at: '/FIGHT', open, fields, bad, submit, ...more }) as FormCase;
const PLAYER = { byPlayer: true };

const FORMS: Record<string, FormCase> = {
  'set-up': {
    at: '/new',
    fields: { 'Name of the fight': 'Bats', ...PASTE },
    bad: { 'How many of Bat': '0' },
    submit: 'Start the fight',
  },
  damage: table(['Damage'], { 'Hit points': '2' }, { 'Hit points': '-2' }, /^Damage$/, { tick: 'Orc 2' }),
  heal: table(['Heal'], { 'Hit points': '1' }, { 'Hit points': '-2' }, /^Heal$/, { tick: 'Orc 1' }),
  roll: table([/^Roll$/], { 'Dice, such as': '2d6' }, { 'Dice, such as': 'lots' }, /^Roll$/),
  note: table([/^Note$/], { Note: 'Rain.' }, { Note: TOO_LONG }, /^Note$/),
  leave: table([/^Leave$/], { Why: 'fled' }, { Why: TOO_LONG }, /^Leave$/, { tick: 'Cole' }),
  join: table([/^Join$/], PASTE, { 'How many of Bat': '0' }, 'Join the fight'),
  'hit points': table(
    ['Hit points of Orc 2'],
    { 'Hit points of Orc 2': '-1d6' },
    { 'Hit points of Orc 2': '5' },
    /^Change$/,
  ),
  dice: table(['Type the dice', /^Orc 1 \d+ hp/], { 'attack d20': '2' }, { 'damage 1d': '99' }, 'Enter the dice'),
  'let stand': table(['Let it stand'], { 'Why, for the log': 'Seen.' }, { 'Why, for the log': TOO_LONG }, 'It stands'),
  dispute: table(
    ['Dispute entry 3'],
    { 'What is wrong': 'No.' },
    { 'What is wrong': TOO_LONG },
    'Tell the referee',
    PLAYER,
  ),
  "player's note": table(['Add a note'], { Note: 'Ho.' }, { Note: TOO_LONG }, /^Send$/, PLAYER),
  check: table(['Another check'], { 'What for': 'Leap' }, { 'Dice, such as': 'lots' }, /^Send$/, PLAYER),
  correction: {
    ...{ at: '/FIGHT/entry/3', open: ['Change damage'], fields: { 'damage d': '3', 'Reason, for': 'Misread' } },
    ...{ bad: { 'attack d20': '21' }, submit: 'Show what changes', writes: false },
  },
  seal: {
    ...{ at: '/FIGHT/replay', open: ['Log verified'], fields: { 'A head noted': 'abcdef123456' } },
    ...{ bad: { 'A head noted': TOO_LONG }, submit: 'Check it', writes: false },
  },
  link: {
    at: '/FIGHT/players',
    fields: { 'For whom': 'Ines' },
    tick: 'Bo',
    bad: { 'For whom': TOO_LONG },
    submit: 'Make the link',
  },
  search: {
    at: '/search',
    fields: { 'Words that': 'orc' },
    bad: { 'Words that': TOO_LONG },
    submit: 'Find the round',
    writes: false,
  },
  campaign: { at: '/', open: ['New campaign'], fields: { Name: 'Fens' }, bad: { Name: TOO_LONG }, submit: 'Found it' },
  character: {
    at: '/CAMPAIGN/',
    open: ['New character'],
    fields: SHEET,
    bad: { 'Hit points': 'many' },
    submit: /^Enrol$/,
  },
};

const scopeOf = async (driver: ConsoleDriver) => ((await driver.dialog.count()) > 0 ? driver.dialog : driver.page);

async function fieldOf(driver: ConsoleDriver, label: string) {
  const pattern = new RegExp(`^${label.replace(' d20', ' 1?d20')}`, 'i');
  return (await scopeOf(driver))
    .getByLabel(pattern)
    .and(driver.page.locator('input:visible, textarea:visible'))
    .first();
}

async function fillIn(driver: ConsoleDriver, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await driver.fill(await fieldOf(driver, label), text);
}

/** Opens each form in turn and fills it in. A failure names its form. */
async function forEachForm(
  work: (driver: ConsoleDriver, form: FormCase, submit: () => Promise<Locator>) => Promise<void>,
) {
  const { referee, player, visit } = await world();
  const failures: string[] = [];
  for (const [name, form] of Object.entries(FORMS)) {
    const driver = form.byPlayer ? player : referee;
    try {
      await visit(driver, form.at);
      for (const text of form.open ?? [])
        await driver.click(
          driver
            .button(text)
            .or(driver.page.locator('summary', { hasText: text }))
            .first(),
        );
      await fillIn(driver, form.fields);
      if (form.tick) await driver.click(await fieldOf(driver, form.tick));
      await work(driver, form, async () => driver.button(form.submit, await scopeOf(driver)));
    } catch (error) {
      failures.push(`${name}: ${String(error).slice(0, 1000)}`);
    }
  }
  expect(failures).toEqual([]);
}

async function expectFilled(driver: ConsoleDriver, fields: Record<string, string>, tick?: string) {
  await driver.page
    .getByLabel(new RegExp(`^${Object.keys(fields)[0]!.split(' ')[0]}`, 'i'))
    .first()
    .waitFor({ state: 'attached' });
  await driver.waitUntilLoaded();
  for (const [label, text] of Object.entries(fields))
    expect(await (await fieldOf(driver, label)).inputValue()).toBe(text);
  if (tick) expect(await (await fieldOf(driver, tick)).isChecked()).toBe(true);
}

const LONG = 600_000;

test(
  'every form outlasts a reload, and going away and Back',
  () =>
    forEachForm(async (driver, { fields, tick }) => {
      await driver.page.reload();
      await expectFilled(driver, fields, tick);
      await driver.page.evaluate('location.hash = "#/nowhere/else"');
      await driver.sees('No such page');
      await driver.page.goBack();
      await expectFilled(driver, fields, tick);
    }),
  LONG,
);

test(
  "every form that is refused keeps what was typed, and says why in a referee's words",
  () =>
    forEachForm(async (driver, { fields, bad, tick }, submit) => {
      await fillIn(driver, bad);
      await driver.click(await submit());
      const alerts = driver.page.getByRole('alert');
      await alerts.first().waitFor();
      for (const text of await alerts.allInnerTexts()) expect(text).not.toMatch(API_LANGUAGE);
      await expectFilled(driver, { ...fields, ...bad }, tick);
      const [label] = Object.keys(bad) as [string];
      if (label.startsWith('How many')) return driver.sees(/^Number must be/, driver.page.getByRole('listitem'));
      expect(await (await fieldOf(driver, label)).evaluate((field) => field.matches(':focus[aria-invalid=true]'))).toBe(
        true,
      );
    }),
  LONG,
);

test(
  "a double click on a form's button sends it once",
  () =>
    forEachForm(async (driver, form, submit) => {
      expect(await driver.doubleClick(await submit())).toEqual({ first: form.writes === false ? 0 : 1, second: 0 });
    }),
  LONG,
);

test(
  'the second half of a double click writes nothing, on any button of any page',
  async () => {
    const { referee, player, visit } = await world();
    const pages: [ConsoleDriver, string][] = [
      [player, '/FIGHT'],
      ...['/FIGHT', '/FIGHT/entry/3', '/FIGHT/players', '/CAMPAIGN/', '/CAMPAIGN/characters/bo', '/'].map(
        (route): [ConsoleDriver, string] => [referee, route],
      ),
    ];
    const writers: string[] = [];
    for (const [driver, route] of pages) {
      const buttons = driver.page.locator('main button:visible:enabled');
      await visit(driver, route);
      await buttons.first().waitFor();
      const tried = new Set<string>();
      for (let at = (await buttons.count()) - 1; at >= 0; at--) {
        if (at >= (await buttons.count())) continue;
        const [name, place] = await buttons
          .nth(at)
          .evaluate((button: HTMLElement) => [button.innerText, button.parentElement!.className] as const);
        // The rows of a list have the same buttons, so one row stands for all.
        if (tried.has(place + name)) continue;
        tried.add(place + name);
        const { first, second } = await driver.doubleClick(buttons.nth(at));
        expect({ name, second }).toEqual({ name, second: 0 });
        if (first > 0) writers.push(name);
        await visit(driver, route);
      }
    }
    const known = [/Undo/, /Orc \d/, /What if/, /Revoke/, /Archive/, /Run it/, /Paralysis/];
    expect(known.filter((writer) => !writers.some((name) => writer.test(name)))).toEqual([]);
  },
  LONG,
);
