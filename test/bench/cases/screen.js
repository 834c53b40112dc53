import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { longFight } from '../support/fight.js';
import { requestJson } from '../support/http-client.js';
import { newFolder, percentile, row } from '../support/measuring.js';
import { startService, TOKEN } from '../support/processes.js';

const REPEATS = 5;
const TAPS = 7;
const UNDER_MS = 150;

const chromiumPath = () =>
  process.env.CHROMIUM_PATH ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

/** Has a page note when it is tapped, and when it has painted a new last entry in its log. */
function watchPage() {
  const now = () => performance.timeOrigin + performance.now();
  const lastSeq = () => globalThis.document.querySelector('[role=log] .seq')?.textContent;
  const before = lastSeq();
  globalThis.addEventListener('click', () => (globalThis.tappedAt = now()), { capture: true, once: true });
  globalThis.shownAt = new Promise((resolve) => {
    const observer = new globalThis.MutationObserver(() => {
      if (lastSeq() === before) return;
      observer.disconnect();
      globalThis.requestAnimationFrame(() => setTimeout(() => resolve(now())));
    });
    observer.observe(globalThis.document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** The referee taps a target, and a player's phone shows the blow. Beside it: the referee's own screen. */
export default async function screen() {
  const { port, stop } = await startService(newFolder());
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const open = async (token, viewport) => {
    const page = await (await browser.newContext({ viewport })).newPage();
    await page.goto(`http://127.0.0.1:${port}/#token=${token}`);
    await page.locator('h1').waitFor();
    return page;
  };
  const { id } = await requestJson(port, '/combats', longFight());
  const link = await requestJson(port, '/links', { combat: id, role: 'player', characters: ['aldo'] });
  const referee = await open(TOKEN, { width: 1366, height: 768 });
  await referee.goto(`http://127.0.0.1:${port}/#/combats/${id}`);
  const player = await open(link.token, { width: 375, height: 720 });

  const toMelee = [
    { type: 'rollInitiative', dice: { party: 6, raiders: 1 } },
    { type: 'advance', to: 'melee' },
  ];
  await requestJson(port, `/combats/${id}/commands`, toMelee);
  async function tap() {
    await sleep(400);
    await Promise.all([referee.evaluate(watchPage), player.evaluate(watchPage)]);
    await referee.locator('.button.target').first().click();
    const [there, here] = await Promise.all([player, referee].map((page) => page.evaluate('shownAt')));
    const tappedAt = await referee.evaluate('tappedAt');
    await requestJson(port, `/combats/${id}/commands`, { type: 'undo' });
    return [there - tappedAt, here - tappedAt];
  }

  await tap();
  const [theirs, own] = [[], []];
  while (theirs.length < REPEATS) {
    const times = [];
    while (times.length < TAPS) times.push(await tap());
    for (const [at, medians] of [theirs, own].entries())
      medians.push(
        percentile(
          times.map((pair) => pair[at]),
          0.5,
        ),
      );
  }
  await browser.close();
  await stop();
  return [row("A tap reaches a player's screen : the tapper's own", 'ms', theirs, own, { most: 2, under: UNDER_MS })];
}
