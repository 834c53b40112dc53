import { openStore } from '#event-store';
import { FIGHT, OPENING, startFight } from '../support/fights.js';
import { useService } from '../support/service.js';

const service = useService();
const YAML = { 'content-type': 'application/yaml' };
const horde = (count) => ({ id: `horde of ${count}`, combatants: [{ id: `rat of ${count}`, count, hp: 1, ac: 10 }] });

let combat, store, head;
beforeAll(async () => {
  combat = await startFight(service.call, { commands: OPENING.slice(0, 2) });
  store = await openStore({ data: service.data });
  head = await store.head();
});

afterEach(async () => {
  expect(await store.head()).toBe(head);
  expect(service.printed.stderr).toBe('');
});

afterAll(() => store.close());

function expectProblem(answer, status, words) {
  expect(answer.body).toMatchObject({ status, title: expect.any(String), detail: expect.stringContaining(words) });
  expect(answer.status).toBe(status);
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  if (status === 400) expect(answer.body.errors[0]).toMatchObject({ path: expect.any(String) });
}

it.each([
  ['broken JSON', '{"type": ', 400, 'not valid JSON'],
  ['no body', undefined, 400, 'type is missing'],
  ['UTF-16', Buffer.from('\uFEFF{"type": "end"}', 'utf16le'), 400, 'UTF-8'],
  ['a mistyped field', { type: 'advance', too: 'melee' }, 400, 'Did you mean "to"?'],
  ['a mistyped id', { type: 'pass', actor: 'gobiln-1' }, 400, 'Did you mean "goblin-1"?'],
  ['deep nesting', `${'['.repeat(400_000)}${']'.repeat(400_000)}`, 400, 'must be a command'],
  ['a long note', { type: 'note', note: 'x'.repeat(4001) }, 400, '4000'],
  ['too many dice', { type: 'roll', roll: '1001d6' }, 400, '1000 dice'],
  ['too many commands', Array(1001).fill({ type: 'note', note: 'x' }), 413, '1000'],
  ['too many bytes', { type: 'note', note: 'x'.repeat(5_000_000) }, 413, '1048576 bytes'],
  ['a missing roll', { type: 'shoot', actor: 'goblin-1', target: 'aldo' }, 422, 'attack'],
])('a command with %s is refused', async (_, body, status, words) => {
  expectProblem(await service.call('POST', `${combat}/commands`, body), status, words);
});

it.each([
  ['an unknown ruleset', { ruleset: 'phaesd' }, 400, '"phased"'],
  ['an unknown option', { options: { natruals: true } }, 400, '"naturals"'],
  ['too many combatants', { sides: [horde(250), horde(251)] }, 413, '500'],
  ['a refused command', { commands: [...OPENING, OPENING[2]] }, 422, 'Goblin 1'],
])('a fight with %s is refused', async (_, changes, status, words) => {
  expectProblem(await service.call('POST', '/combats', { ...FIGHT, ...changes }), status, words);
});

it('names the line of a mistake in YAML', async () => {
  const commands = '- {type: advance}\n- type: pass\n  actor: nobody\n';
  expectProblem(await service.call('POST', `${combat}/commands`, commands, YAML), 400, 'Line 3');
});

it.each([
  ['/combats/nothing', 404, 'nothing'],
  ['/nothing', 404, '/docs'],
  ['/combats/%E0%A4', 400, 'malformed'],
  ['COMBAT?seq=two', 400, 'whole number'],
  ['COMBAT?seq=1&seq=2', 400, 'whole number'],
  ['COMBAT/events?rond=1', 400, 'Did you mean "round"?'],
  ['COMBAT/explain/x', 400, 'whole number'],
  ['COMBAT/explain/99', 404, '99'],
  [`/combats?q=${'x'.repeat(20_000)}`, 431, '16 KiB'],
])('bad GET %# is a problem', async (path, status, words) => {
  expectProblem(await service.call('GET', path.replace('COMBAT', combat)), status, words);
});

it.each([{ 'content-encoding': 'gzip' }, { 'content-type': 'multipart/form-data; boundary=x' }])(
  'says how to send a file that came with %j',
  async (headers) => {
    const { status, body } = await service.call('POST', '/combats/import', '--x', headers as any);
    expect([status, body.detail]).toEqual([400, expect.stringContaining('--data-binary')]);
  },
);

describe('a short request that would throw too many dice', () => {
  const armies = (combatant: object) =>
    ['red', 'blue'].map((id) => ({ id, combatants: [{ id: `${id} giant`, count: 250, ac: 10, ...combatant }] }));
  const clubs = { hp: 1e6, weapons: [{ id: 'club', damage: '1000d2' }] };

  it.each([
    ['for hit points', { sides: armies({ hp: '1000d6' }) }, 'at most 200000 dice'],
    ['in a resolve', { sides: armies(clubs), commands: [{ type: 'resolve', until: 'end' }] }, 'at most 200000 dice'],
    [
      'in a list',
      { sides: armies({ hp: 1 }), commands: Array(110).fill({ type: 'roll', roll: '1000d6' }) },
      '100000 dice',
    ],
  ])('%s is refused', async (_, fight, words) => {
    expectProblem(await service.call('POST', '/combats?dryRun', { ruleset: 'phased', ...fight }), 413, words);
  });
});
