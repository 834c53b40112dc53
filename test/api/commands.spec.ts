import { hpOf, OPENING, startFight } from '../support/fights.js';
import { startService, useService } from '../support/service.js';

const service = useService();
const scratchOn = (id) => ({ type: 'damage', targets: id, amount: 1 });

let combat;
const send = (body, headers = {}, query = '') => service.call('POST', `${combat}/commands${query}`, body, headers);
const state = async () => (await service.call('GET', combat)).body;

beforeEach(async () => {
  combat = await startFight(service.call);
});

describe('a list of commands', () => {
  it('makes one entry for each', async () => {
    const { body } = await send(OPENING);
    expect(body.seq).toBe(3);
    expect(body.events.map(({ type }) => type)).toEqual(expect.arrayContaining(['ShotFired', 'SpellInterrupted']));
  });

  it('is refused whole, naming the one at fault', async () => {
    const { status, body } = await send([scratchOn('aldo'), { type: 'attack', actor: 'aldo', target: 'goblin-1' }]);
    expect([status, body.index]).toEqual([422, 1]);
    expect((await state()).seq).toBe(0);
  });
});

describe('If-Match', () => {
  it('takes the ETag of the last answer', async () => {
    const first = await send(scratchOn('aldo'), {
      'if-match': (await service.call('GET', combat)).headers.get('etag'),
    });
    const second = await send(scratchOn('aldo'), { 'if-match': first.headers.get('etag') });
    expect([second.status, second.headers.get('etag')]).toEqual([200, '"2"']);
  });

  it.each([
    ['"1"', 200],
    ['1', 200],
    ['W/"1"', 200],
    ['*', 200],
    ['"0"', 409],
    ['"2"', 409],
    ['latest', 400],
  ])('%s at entry 1 is answered %d', async (tag, status) => {
    await send(scratchOn('aldo'));
    expect((await send(scratchOn('aldo'), { 'if-match': tag })).status).toBe(status);
    expect((await state()).seq).toBe(status === 200 ? 2 : 1);
  });

  it('lets one of several racing commands through', async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => send(scratchOn('aldo'), { 'if-match': '"0"' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });
});

describe('Idempotency-Key', () => {
  const key = { 'idempotency-key': 'k-1' };

  it('gives the first answer again, even after later entries', async () => {
    const first = await send(scratchOn('aldo'), key);
    await send(scratchOn('mira'));
    expect((await send(scratchOn('aldo'), key)).body).toEqual(first.body);
    expect(hpOf(await state(), 'aldo')).toBe(10);
  });

  it('is a conflict with another body', async () => {
    await send(scratchOn('aldo'), key);
    expect((await send(scratchOn('mira'), key)).status).toBe(409);
  });

  it('holds after the service is killed, for a creation too', async () => {
    const record = async ({ call }) => {
      const keyed = (method, path, body) => call(method, path, body, { 'idempotency-key': path });
      const path = await startFight(keyed);
      const answer = await keyed('POST', `${path}/commands`, scratchOn('aldo'));
      return { path, answer: answer.body, now: (await call('GET', path)).body };
    };
    const before = await startService();
    const first = await record(before).finally(() => before.stop('SIGKILL'));
    const after = await startService({ data: before.data });
    expect(await record(after).finally(() => after.stop())).toEqual(first);
    expect(first.now.seq).toBe(1);
  });
});

describe('dryRun', () => {
  it('shows the outcome and stores nothing', async () => {
    expect(hpOf((await send(scratchOn('aldo'), {}, '?dryRun=true')).body.state, 'aldo')).toBe(10);
    expect(await state()).toMatchObject({ seq: 0 });
  });

  it.each(['?dryrun=TRUE', '?dry_run=1', '?dryRun', '?dryRun=maybe', '?dyrRun=true'])(
    '%s never stores',
    async (query) => {
      await send(scratchOn('aldo'), {}, query);
      expect((await state()).seq).toBe(0);
    },
  );
});

it('applies every one of many commands at once', async () => {
  const answers = await Promise.all(Array.from({ length: 10 }, () => send(scratchOn('aldo'))));
  expect(new Set(answers.map(({ body }) => body.seq)).size).toBe(10);
  expect(hpOf(await state(), 'aldo')).toBe(1);
});
