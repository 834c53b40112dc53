import { eventually } from '../store/support.js';
import { startTestServer, type TestServer } from '../store/test-server.js';
import { roundkeeper, scratch } from '../support/cli.js';
import { type Service, startService } from '../support/service.js';
import { canFillDisk, fillDisk, TIMEOUT_MS } from './faults.js';
import { FIGHT } from './writers.js';

const PASSWORD = 'swordfish-42';
const ROLL = { type: 'roll', roll: '2d6' };

const health = async ({ url }: Service) => (await fetch(`${url}/health`)).status;

const answered = (status: number, call: () => ReturnType<Service['call']>) =>
  eventually(async () => {
    const answer = await call();
    expect(answer.status).toBe(status);
    return answer;
  });

describe('a service whose EventStoreDB goes away', () => {
  let server: TestServer;
  let service: Service;
  let store: string;

  beforeAll(async () => {
    server = await startTestServer();
    store = `${server.url.replace('//', `//admin:${PASSWORD}@`)}&defaultDeadline=${TIMEOUT_MS}`;
    await server.arm('unavailable');
    service = await startService({ store });
  });
  afterAll(() => Promise.all([service?.stop('SIGKILL'), server.stop()]));

  it('starts without it, and says so on /health until it is there', async () => {
    expect(await health(service)).toBe(503);
    await server.heal();
    await eventually(async () => expect(await health(service)).toBe(200));
  });

  it.each(['silence', 'denied', 'a closed port'])('answers 503 during %s, and recovers by itself', async (fault) => {
    const { id } = (await answered(201, () => service.call('POST', '/combats', FIGHT))).body;
    const roll = (key: string) => service.call('POST', `/combats/${id}/commands`, ROLL, { 'idempotency-key': key });
    await (fault === 'a closed port' ? server.hangUp() : server.arm(fault));
    const refused = await Promise.all([...'abcdefgh'].map(roll).concat(service.call('GET', `/combats/${id}`)));
    for (const { status, body, text } of refused) {
      expect([status, body.detail]).toEqual([503, expect.stringContaining('EventStoreDB')]);
      expect(text).not.toContain(PASSWORD);
    }
    expect(await health(service)).toBe(503);

    await (fault === 'a closed port' ? server.listen() : server.heal());
    expect((await answered(200, () => roll('a'))).body.seq).toBe(1);
    await eventually(async () => expect(await health(service)).toBe(200));
  });

  it('keeps the password out of what the command line prints', async () => {
    await server.arm('denied');
    const data = scratch();
    const failures = await Promise.all([
      roundkeeper(['play', 'examples/ambush-at-the-ford.yaml', '--data', data, '--store', store, '--json']),
      roundkeeper(['serve', '--port', '0', '--data', data, '--store', `${store}&nodePreference=random`]),
      roundkeeper(['copy', '--from', store.replace('esdb://', 'esdb:/'), '--to', data]),
    ]);
    expect(failures.map(({ code }) => code)).toEqual([1, 1, 1]);
    expect(failures.map(({ stderr }) => /refused the login|connection string/.test(stderr))).not.toContain(false);
    expect(JSON.stringify(failures)).not.toContain(PASSWORD);
  });

  it('stops cleanly while it is silent, and has logged neither the password nor a stack trace', async () => {
    await server.arm('silence');
    expect(await health(service)).toBe(503);
    expect(await service.stop()).toBe(0);
    expect(service.printed.stdout + service.printed.stderr).not.toMatch(new RegExp(`${PASSWORD}|\\n +at `));
  });
});

(canFillDisk ? it : it.skip)(
  'a service whose disk is full answers 503 to commands, still reads, and recovers',
  async () => {
    const service = await startService();
    try {
      const { id } = (await service.call('POST', '/combats', FIGHT)).body;
      fillDisk(service.pid, true);
      expect((await service.call('POST', `/combats/${id}/commands`, ROLL)).status).toBe(503);
      expect(await health(service)).toBe(503);
      expect((await service.call('GET', `/combats/${id}`)).body.seq).toBe(0);
      fillDisk(service.pid, false);
      expect(await health(service)).toBe(200);
      expect((await service.call('POST', `/combats/${id}/commands`, ROLL)).body.seq).toBe(1);
    } finally {
      await service.stop('SIGKILL');
    }
  },
);
