import { startTestServer, type TestServer } from '../store/test-server.js';
import { roundkeeper, scratch } from '../support/cli.js';
import { caller, type Service, TOKEN } from '../support/service.js';
import { type Cluster, startCluster } from './cluster.js';
import { FIGHT } from './writers.js';

const ROLL = { type: 'roll', roll: '2d6' };

describe.each(['EventStoreDB', 'SQLite'])('two instances on %s', (kind) => {
  let server: TestServer | undefined;
  let cluster: Cluster;
  let one: Service;
  let other: Service;

  beforeAll(async () => {
    server = kind === 'EventStoreDB' ? await startTestServer() : undefined;
    cluster = await startCluster(server && `${server.url}&defaultDeadline=20000`);
    [one, other] = cluster.instances as [Service, Service];
  });
  afterAll(() => Promise.all([cluster?.stopAll('SIGKILL'), server?.stop()]));

  const newCombat = async () => (await one.call('POST', '/combats', FIGHT)).body.id as string;

  it('apply one of the commands that expect the same seq, and refuse the rest', async () => {
    const path = `/combats/${await newCombat()}/commands`;
    const answers = await Promise.all(
      [one, other, one, other].map(({ call }) => call('POST', path, ROLL, { 'if-match': '"0"' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });

  it('apply equal commands once each, but once in all if they have the same key', async () => {
    const id = await newCombat();
    const send = (headers = {}) =>
      Promise.all([one, other, one, other].map(({ call }) => call('POST', `/combats/${id}/commands`, ROLL, headers)));
    expect((await send()).map(({ body }) => body.seq).sort()).toEqual([1, 2, 3, 4]);
    const repeated = (await send({ 'idempotency-key': 'again' })).map(({ body }) => body);
    expect(repeated).toEqual(Array(4).fill({ ...repeated[0], seq: 5 }));
    await other.call('POST', `/combats/${id}/commands`, { type: 'end' });
    expect((await one.call('GET', `/combats/${id}/verify`)).body).toMatchObject({ ok: true, problems: [] });
  });

  it("honour each other's links, and their revocation", async () => {
    const combat = await newCombat();
    const link = (await one.call('POST', '/links', { combat, role: 'spectator' })).body;
    const watch = async () => (await caller(other.url, link.token)('GET', `/combats/${combat}`)).status;
    expect(await watch()).toBe(200);
    await one.call('DELETE', `/links/${link.id}`);
    expect(await watch()).toBe(401);
  });

  it('take an import and a fork of over 1 MiB, with the same hashes as where it was made', async () => {
    const data = scratch();
    const commands = Array.from({ length: 120 }, (_, n) => ({ type: 'note', note: `${n} ${'竜'.repeat(2000)}` }));
    const played = await roundkeeper(['play', '-', '--json', '--data', data], {
      input: JSON.stringify({ ...FIGHT, commands }),
    });
    const { id } = JSON.parse(played.stdout);
    const { stdout: file } = await roundkeeper(['export', id, '--data', data]);
    expect(Buffer.byteLength(file)).toBeGreaterThan(1024 * 1024);

    expect((await one.call('POST', '/combats/import', file)).body).toMatchObject({ id, seq: 120 });
    expect((await other.call('GET', `/combats/${id}/export`)).text === file).toBe(true);
    const fork = (await other.call('POST', `/combats/${id}/forks`, { seq: 119 })).body;
    expect((await one.call('GET', `/combats/${fork.id}/verify`)).body).toMatchObject({ ok: true });
    expect((await one.call('GET', '/combats')).text).toContain(id);
  });

  it('close their live feeds on SIGTERM, and exit', async () => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    const feed = await fetch(`${other.url}/api/v1/combats/${await newCombat()}/live`, { headers });
    const reader = feed.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = ''; !text.includes('id: 0');) text += (await reader.read()).value;
    expect(await cluster.stopAll()).toEqual([0, 0]);
    expect((await reader.read()).done).toBe(true);
  });
});
