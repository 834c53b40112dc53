import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFight } from '../support/fights.js';
import { startService, TOKEN } from '../support/service.js';

it('lets a request in flight finish on SIGTERM, and waits for no unused connection', async () => {
  const service = await startService();
  const combat = await startFight(service.call);
  const unused = connect(Number(new URL(service.url).port), '127.0.0.1').resume();
  const hungUp = once(unused, 'close');
  await once(unused, 'connect');
  const slow = request(`${service.url}/api/v1${combat}/commands`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const exited = service.stop('SIGTERM');
  const listening = () => fetch(`${service.url}/health`).then(Boolean, () => false);
  while (await listening()) await sleep(20);
  await hungUp;
  slow.end(JSON.stringify({ type: 'note', note: 'Just in time.' }));

  const [answer] = await once(slow, 'response');
  answer.resume();
  expect([answer.statusCode, await exited]).toEqual([200, 0]);
});
