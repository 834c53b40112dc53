import { setTimeout as sleep } from 'node:timers/promises';
import { openServer } from '#event-store';
import { startFight } from '../support/fights.js';
import { type Service, startService, TOKEN } from '../support/service.js';
import { useDatabase } from './database/database.js';
import { eventually } from './support.js';

const DEADLINE_MS = 2500;
const ROLL = { type: 'roll', roll: '2d6' };

describe('a service on a cluster of three', () => {
  const database = useDatabase(3);
  let service: Service;
  let combat: string;
  let leader: number;
  let followers: number[];

  const health = async () => (await fetch(`${service.url}/health`)).status;
  const roll = (key: string) => service.call('POST', `${combat}/commands`, ROLL, { 'idempotency-key': key });
  const rolled = (key: string) =>
    eventually(async () => {
      const answer = await roll(key);
      expect(answer.status).toBe(200);
      return answer.body.seq;
    }, 90_000);

  async function start(hosts = database.hosts, scheme = 'esdb') {
    service = await startService({ store: database.url({ hosts, deadline: DEADLINE_MS }).replace('esdb', scheme) });
    combat = await eventually(() => startFight(service.call, { dice: 'server' }));
  }

  beforeEach(async () => {
    await database.start();
    await database.ready();
    leader = await database.leader();
    followers = [0, 1, 2].filter((index) => index !== leader);
  });
  afterEach(() => service?.stop('SIGKILL'));

  it.each(['esdb', 'esdb+discover'])('outlives the loss of every node, the leader last, with %s://', async (scheme) => {
    await start(scheme === 'esdb' ? database.hosts : database.hosts.slice(0, 1), scheme);
    const feed = await fetch(`${service.url}/api/v1/feed`, { headers: { authorization: `Bearer ${TOKEN}` } });
    const polling = setInterval(() => void health().catch(() => undefined), 100);
    try {
      await database.kill(...followers);
      await eventually(async () => expect(await health()).toBe(503));
      await sleep(1500);
      await database.kill(leader);
      await sleep(3000);
      expect(await health()).toBe(503);
    } finally {
      clearInterval(polling);
    }
    await database.start();
    expect(await rolled('after')).toBe(1);
    await feed.body!.cancel();
    expect(await service.stop()).toBe(0);
  });

  it('never says that nothing was stored while the quorum is lost, and stores the command once', async () => {
    await start();
    await database.kill(...followers);
    const other = await startService({ store: database.url({ deadline: DEADLINE_MS }) });
    const repeat = sleep(200).then(() => other.call('POST', `${combat}/commands`, ROLL, { 'idempotency-key': 'a' }));
    const answers = [...(await Promise.all([roll('a'), repeat]).finally(() => other.stop('SIGKILL'))), await roll('a')];
    expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
    expect(answers.map(({ text }) => text).join()).not.toContain('nothing was stored');
    await database.start();
    expect([await rolled('a'), await rolled('b')]).toEqual([1, 2]);
  });

  it('leaves a frozen leader, both while it is connected and while it is connecting', async () => {
    // With keepalive off, only the silence can make it leave.
    const store = `${database.url({ deadline: DEADLINE_MS })}&keepAliveInterval=-1`;
    service = await startService({ store });
    combat = await eventually(() => startFight(service.call, { dice: 'server' }));
    await database.freeze(leader);
    const connecting = await openServer(store);
    try {
      await eventually(() => connecting.ping());
      expect(await rolled('a')).toBe(1);
      expect(await service.stop()).toBe(0);
    } finally {
      await connecting.close();
      await database.kill(leader);
    }
  });

  it('goes on without its one seed, whether that led or followed', async () => {
    await start([database.hosts[leader]!]);
    const viaFollower = await openServer(database.url({ hosts: [database.hosts[followers[0]!]!] }));
    await viaFollower.ping();
    await database.kill(leader);
    expect(await rolled('a')).toBe(1);
    await database.start();
    await database.ready();
    await database.kill(followers[0]!);
    await eventually(() => viaFollower.ping()).finally(() => viaFollower.close());
    expect(await rolled('b')).toBe(2);
  });
});
