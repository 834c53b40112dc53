import { startTestServer, type TestServer } from '../store/test-server.js';
import { startFight } from '../support/fights.js';
import { type Service, startService } from '../support/service.js';
import { follow, idIn, linkTo } from './support.js';

let server: TestServer;
let services: Service[] = [];

beforeAll(async () => {
  server = await startTestServer();
  const store = process.env.ROUNDKEEPER_TEST_STORE || `${server.url}&defaultDeadline=20000`;
  services = await Promise.all([startService({ store }), startService({ store })]);
});
afterAll(() => Promise.all([...services.map(({ stop }) => stop('SIGKILL')), server.stop()]));

it('makes and revokes a link on one machine, and plays by it on another', async () => {
  const [here, there] = services as [Service, Service];
  const path = await startFight(here.call);
  const { id, token, call } = await linkTo(
    here,
    { combat: idIn(path), role: 'player', characters: ['mira'] },
    there.url,
  );
  const feed = await follow(there.url, `${path}/live`, token);
  expect((await call('POST', `${path}/commands`, { type: 'declare', actor: 'mira', action: 'cast' })).status).toBe(200);
  await feed.until('Mira declares');

  await here.call('DELETE', `/links/${id}`);
  await here.call('POST', `${path}/commands`, { type: 'note', note: 'Afterwards.' });
  expect((await call('GET', path)).status).toBe(401);
  expect(await feed.until()).not.toContain('Afterwards.');
});
