import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFight } from '../support/fights.js';
import { startService, TOKEN } from '../support/service.js';

it('lets a request in flight finish on SIGTERM', async () => {
  const service = await startService();
  const combat = await startFight(service.call);
  const slow = request(`${service.url}/api/v1${combat}/commands`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const exited = service.stop('SIGTERM');
  const listening = () => fetch(`${service.url}/health`).then(Boolean, () => false);
  while (await listening()) await sleep(20);
  slow.end(JSON.stringify({ type: 'note', note: 'Just in time.' }));

  const [answer] = await once(slow, 'response');
  answer.resume();
  expect([answer.statusCode, await exited]).toEqual([200, 0]);
});
