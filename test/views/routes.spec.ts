import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startTestServer } from '../store/test-server.js';
import { roundkeeper, scratch } from '../support/cli.js';
import { FIGHT, OPENING, startFight } from '../support/fights.js';
import { slowTest } from '../support/runs.js';
import { startService, TOKEN, useService } from '../support/service.js';

const idOf = (path: string) => path.split('/')[2]!;

const HIT = [
  { type: 'rollInitiative', dice: { party: 2, raiders: 5 } },
  { type: 'shoot', actor: 'goblin-1', target: 'aldo', dice: { attack: 18, damage: 3 } },
];

/** Opens a feed. `next` gives each event, and undefined once the feed has ended in good order. */
async function listen(url: string, path: string, headers = {}) {
  const response = await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${TOKEN}`, ...headers } });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  async function next(): Promise<any> {
    for (;;) {
      const [whole, id, data] = /^[^]*?^id: (.*)\ndata: ([^\n]*)\n\n/m.exec(text) ?? [];
      text = text.slice(whole?.length ?? 0);
      if (data) return { id, ...JSON.parse(data) };
      const { value, done } = await reader.read();
      if (done) return undefined;
      text += value;
    }
  }
  return { response, next, close: () => reader.cancel() };
}

describe('on one service', () => {
  const service = useService();
  const get = async (path: string) => (await service.call('GET', path)).body;

  test('the list is paged, filtered, and leaves out what is archived', async () => {
    const [a, b, c] = [
      await startFight(service.call),
      await startFight(service.call, { ruleset: 'segments' }),
      await startFight(service.call),
    ] as [string, string, string];
    await service.call('POST', `${a}/commands`, { type: 'end' });
    const paths = async (query: string) =>
      (await get(`/combats?${query}`)).combats.map(({ id }: any) => `/combats/${id}`);
    expect(await paths('limit=2')).toEqual([c, b]);
    const { cursor } = await get('/combats?limit=2');
    expect(await get(`/combats?limit=2&cursor=${cursor}`)).toMatchObject({ combats: [{ id: idOf(a) }], cursor: null });
    expect(await paths('status=Open&ruleset=phased')).toEqual([c]);

    for (let times = 0; times < 2; times++)
      expect((await service.call('POST', `${b}/archive`)).body).toEqual({ id: idOf(b), archived: true });
    expect([await paths(''), await paths('archived')]).toEqual([[c, a], [b]]);
    expect((await service.call('DELETE', `${b}/archive`)).body.archived).toBe(false);
    expect(await paths('')).toEqual([c, b, a]);
  });

  test('only single faces count as dice, and one throw for a group counts once', async () => {
    const path = await startFight(service.call, { ruleset: 'segments' });
    const { status } = await service.call('POST', `${path}/commands`, [
      { type: 'roll', roll: '2d8', dice: { roll: 7 } },
      { type: 'roll', roll: '2d8', dice: { roll: [8, 2] } },
      { type: 'rollInitiative', dice: { aldo: 1, mira: 2, goblin: 3 } },
    ]);
    expect(status).toBe(200);
    const { dice } = await get(`/analytics/dice?combat=${idOf(path)}`);
    expect(dice.find(({ sides }: any) => sides === 8)).toEqual({
      sides: 8,
      source: 'table',
      rolls: 2,
      faces: [0, 1, 0, 0, 0, 0, 0, 1],
      chiSquare: 6,
      p: null,
      verdict: 'too few rolls',
    });
    expect(dice.filter(({ sides }: any) => sides !== 8)).toMatchObject([{ rolls: 3 }]);
  });

  test('CSV keeps formulas as text, and the command line prints the same', async () => {
    const names = ['=1+1', 'a;=2, "b"', 'Ünï'];
    const path = await startFight(service.call, {
      sides: [{ id: 'odd', combatants: names.map((id) => ({ id, hp: 5, ac: 10 })) }, FIGHT.sides[1]],
    });
    const query = `/analytics/combatants?combat=${idOf(path)}`;
    const { text, headers } = await service.call('GET', query, undefined, { accept: 'text/csv' });
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(text.split('\r\n')).toEqual(
      expect.arrayContaining([
        'combatant,character,fights,damageDealt,damageTaken,foesFelled,timesDown',
        "'=1+1,,1,0,0,0,0",
        '"a;=2, ""b""",,1,0,0,0,0',
        'Ünï,,1,0,0,0,0',
      ]),
    );
    expect((await service.call('GET', `${query}&format=csv`)).text).toBe(text);
    const printed = await roundkeeper(['stats', 'combatants', '--csv', '--combat', idOf(path), '--data', service.data]);
    expect(printed.stdout).toBe(`\ufeff${text}`);
  });

  test.each([
    ['GET /combats?status=over', 400, /open or ended/],
    ['GET /combats?cursor=x', 400, /no cursor/],
    ['GET /combats?campaign=lost', 404, /no campaign/],
    ['POST /combats/000000000000/archive', 404, /no combat/],
    ['GET /analytics/wepons', 400, /Did you mean "weapons"/],
    ['GET /analytics/dice?combat=lost', 404, /no combat/],
    ['GET /analytics/attacks?character=aldo', 400, /Name the campaign/],
    ['GET /feed?after=12-abcdef01', 400, /no such event id/],
    ['GET /combats/lost/live', 404, /no combat/],
  ])('%s is refused', async (request, status, detail) => {
    const [method, path] = request.split(' ') as [string, string];
    expect((await service.call(method, path)).body).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });

  test('the command line lists, searches, counts, archives and rebuilds beside the service', async () => {
    const path = await startFight(service.call, { name: 'Mill pond', commands: OPENING });
    const run = (...args: string[]) => roundkeeper([...args, '--data', service.data]);
    expect((await run('list', '--limit', '1')).stdout).toMatch(/phased +open +1 +Mill pond\nFor more, add --cursor/);
    expect((await run('search', 'pond', 'interrupted')).stdout).toMatch(/Mill pond, round 1\n +3 +Mira's sleep/);
    expect((await run('stats', '--combat', idOf(path))).stdout).toMatch(/SHOTS\nCombatant +Fired.*\nGoblin 1 +1 +0/);
    expect(await run('list', '--status', 'over')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('open or'),
    });
    await run('archive', idOf(path));
    const before = await get('/analytics/combatants');
    expect(await run('rebuild')).toMatchObject({ code: 0, stderr: expect.stringContaining('100%') });
    expect(await get('/analytics/combatants')).toEqual(before);
    expect((await get('/search?q=pond')).rounds).toEqual([]);
  });
});

describe.each(['SQLite', 'EventStoreDB'])('two instances on %s', (kind) => {
  slowTest('a feed resumes on the other, and ends when its service stops', async () => {
    const server = kind === 'SQLite' ? undefined : await startTestServer();
    const one = await startService({ store: server?.url });
    const other = await startService(server ? { store: server.url } : { data: one.data });
    try {
      const first = await listen(one.url, '/feed');
      expect(first.response.headers.get('content-type')).toContain('text/event-stream');
      const path = await startFight(one.call, { dice: 'server', commands: HIT });
      const [created, rolled] = [await first.next(), await first.next()];
      expect([created, rolled]).toMatchObject([0, 1].map((seq) => ({ combat: idOf(path), seq })));
      await first.close();

      const all = await listen(other.url, '/feed', { 'last-event-id': rolled.id });
      const live = await listen(other.url, `${path}/live`, { 'last-event-id': '1' });
      for (const feed of [all, live]) expect(await feed.next()).toMatchObject({ seq: 2 });
      const { body } = await one.call('POST', `${path}/commands`, { type: 'undo' });
      const undone = { seq: 3, events: body.events, correction: { replaces: [{ seq: 2, events: [] }] } };
      expect([await all.next(), await live.next()]).toMatchObject([undone, { ...undone, id: '3' }]);
      expect((await other.call('GET', '/combats')).body.combats).toMatchObject([{ seq: 3 }]);
      expect((await other.call('GET', '/analytics/shots')).body.rows).toEqual([]);
      expect((await other.call('GET', `${path}/live?after=4`)).status).toBe(400);

      expect(await other.stop()).toBe(0);
      expect([await all.next(), await live.next(), other.printed.stderr]).toEqual([undefined, undefined, '']);
    } finally {
      await Promise.all([one.stop('SIGKILL'), other.stop('SIGKILL')]);
      await server?.stop();
    }
  });
});

test('the consumer in docs/feeds.md keeps its figures right', async () => {
  const page = readFileSync(new URL('../../docs/feeds.md', import.meta.url), 'utf8');
  const script = join(scratch(), 'damage.mjs');
  writeFileSync(script, /```js\n([^]*?)```/.exec(page)![1]!);
  const { url, call, stop } = await startService();
  const consumer = spawn(process.execPath, [script, url], { env: { ROUNDKEEPER_TOKEN: TOKEN } });
  const lines = createInterface({ input: consumer.stdout })[Symbol.asyncIterator]();
  async function shownAfter(messages: number) {
    while (--messages > 0) await lines.next();
    return JSON.parse((await lines.next()).value);
  }
  try {
    const path = await startFight(call, { commands: HIT });
    expect(await shownAfter(3)).toEqual({ 'goblin-1': 3 });
    await call('POST', `${path}/forks`, { seq: 2 });
    expect(await shownAfter(3)).toEqual({ 'goblin-1': 3 });
    await call('POST', `${path}/commands`, { type: 'amend', seq: 2, command: { ...HIT[1], dice: { damage: 5 } } });
    expect(await shownAfter(1)).toEqual({ 'goblin-1': 5 });
    await call('POST', `${path}/archive`);
    expect(await shownAfter(1)).toEqual({});
    await call('DELETE', `${path}/archive`);
    expect(await shownAfter(1)).toEqual({ 'goblin-1': 5 });
    await call('POST', `${path}/commands`, { type: 'undo' });
    expect(await shownAfter(1)).toEqual({});
  } finally {
    consumer.kill();
    await stop('SIGKILL');
  }
});
