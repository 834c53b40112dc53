import { ask, call } from '../support/client.js';
import { historyOf, SIZES } from '../support/history.js';
import { interleave, row } from '../support/measuring.js';
import { startService } from '../support/processes.js';

const COMBATS_A_FEED = 50;
const COMMANDS_A_FEED = 10;

async function allCombats(port) {
  const combats = [];
  for (let after = ''; ;) {
    const page = await ask(port, `/combats?limit=1000${after}`);
    combats.push(...page.combats);
    if (page.cursor === null) return combats;
    after = `&cursor=${page.cursor}`;
  }
}

/** Reads a live feed up to an entry. The feed stays open. */
async function hear(reader, seq) {
  for (let heard = ''; !heard.includes(`id: ${seq}\n`);) {
    const { value, done } = await reader.read();
    if (done) throw new Error('A feed ended early.');
    heard = heard.slice(-20) + value;
  }
}

/** With its feeds open, the service lists and opens every combat, answers queries, and plays on in those followed. */
async function peakWith(data) {
  const { port, stop } = await startService(data);
  const combats = await allCombats(port);
  const followed = combats.filter(({ status }) => status === 'open').slice(0, combats.length / COMBATS_A_FEED);
  const feeds = await Promise.all(followed.map(({ id }) => call(port, `/combats/${id}/live`)));
  const readers = feeds.map(({ body }) => body.pipeThrough(new TextDecoderStream()).getReader());
  const heard = followed.map(({ seq }, at) => hear(readers[at], seq + COMMANDS_A_FEED));

  for (const { id } of combats) await ask(port, `/combats/${id}`);
  for (const path of ['/search?q=goblin', '/analytics/attacks', '/analytics/dice']) await ask(port, path);
  for (let given = 0; given < COMMANDS_A_FEED; given++) {
    for (const { id } of followed) await ask(port, `/combats/${id}/commands`, { type: 'roll', roll: '2d6' });
  }
  await Promise.all(heard);
  return stop();
}

export default async function memory() {
  const folders = { large: await historyOf(SIZES.large), small: await historyOf(SIZES.small) };
  const sides = { large: () => peakWith(folders.large), small: () => peakWith(folders.small) };
  const { large, small } = await interleave(sides, { repeats: 3, warmUps: 0 });
  return [
    row('Peak memory with 10,000 combats and 200 feeds : a tenth', 'MB', large, small, { most: 1.5, under: 300 }),
  ];
}
