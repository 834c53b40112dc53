// Keeps the service busy from a process of its own, so that the one that times commands is not held up.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { requestJson, download } from './http-client.js';

const JOBS = {
  simulation: (port, asked) => requestJson(port, '/simulations', asked),
  export: (port, id) => download(port, `/combats/${id}/export`),
  async import(port, file) {
    assert.ok((await requestJson(port, '/combats/import', readFileSync(file))).added > 0);
    // The read models' share of the work is part of it.
    await requestJson(port, '/combats?limit=1');
  },
};

process.on('message', async ({ port, job, items, forMs }) => {
  const end = performance.now() + forMs;
  for (const item of items) if (performance.now() < end) await JOBS[job](port, item);
  process.send('done');
});
process.on('SIGTERM', () => process.exit(0));
process.channel.ref();
