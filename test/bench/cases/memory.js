import { requestJson, request } from '../support/http-client.js';
import { folderWithReadModels, SIZES } from '../support/data-folders.js';
import { interleave, row } from '../support/measuring.js';
import { startService } from '../support/processes.js';

const COMBATS_PER_FEED = 50;
const COMMANDS_PER_FEED = 10;

async function allCombats(port) {
  const combats = [];
  for (let after = ''; ;) {
    const page = await requestJson(port, `/combats?limit=1000${after}`);
    combats.push(...page.combats);
    if (page.cursor === null) return combats;
    after = `&cursor=${page.cursor}`;
  }
}

/** Reads a live feed up to an entry. The feed stays open. */
async function readFeedUntil(reader, seq) {
  for (let received = ''; !received.includes(`id: ${seq}\n`);) {
    const { value, done } = await reader.read();
    if (done) throw new Error('A feed ended early.');
    received = received.slice(-20) + value;
  }
}

/** Peak memory while the service lists and opens every combat, answers queries, and sends events to open feeds. */
async function peakWith(data) {
  const { port, stop } = await startService(data);
  const combats = await allCombats(port);
  const followed = combats.filter(({ status }) => status === 'open').slice(0, combats.length / COMBATS_PER_FEED);
  const feeds = await Promise.all(followed.map(({ id }) => request(port, `/combats/${id}/live`)));
  const readers = feeds.map(({ body }) => body.pipeThrough(new TextDecoderStream()).getReader());
  const received = followed.map(({ seq }, at) => readFeedUntil(readers[at], seq + COMMANDS_PER_FEED));

  for (const { id } of combats) await requestJson(port, `/combats/${id}`);
  for (const path of ['/search?q=goblin', '/analytics/attacks', '/analytics/dice']) await requestJson(port, path);
  for (let given = 0; given < COMMANDS_PER_FEED; given++) {
    for (const { id } of followed) await requestJson(port, `/combats/${id}/commands`, { type: 'roll', roll: '2d6' });
  }
  await Promise.all(received);
  return stop();
}

export default async function memory() {
  const folders = { large: await folderWithReadModels(SIZES.large), small: await folderWithReadModels(SIZES.small) };
  const sides = { large: () => peakWith(folders.large), small: () => peakWith(folders.small) };
  const { large, small } = await interleave(sides, { repeats: 2, warmUps: 0 });
  return [
    row('Peak memory with 10,000 combats and 200 feeds : a tenth', 'MB', large, small, { most: 1.5, under: 300 }),
  ];
}
