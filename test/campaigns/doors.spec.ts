import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { follow } from '../access/support.js';
import { roundkeeper, scratch } from '../support/cli.js';
import { slowTest } from '../support/runs.js';
import { useService } from '../support/service.js';
import { CAMPAIGN, casting, END, fightWith, hurt } from './company.js';

const service = useService();

test('a campaign is founded, played, corrected, read and moved through the API', async () => {
  const { call } = service;
  const founded = await call('POST', '/campaigns', CAMPAIGN);
  const path = `/campaigns/${founded.body.id}`;
  expect([founded.status, founded.headers.get('location')]).toEqual([201, `/api/v1${path}`]);
  expect((await call('PATCH', path, { deathAt: -3 })).body.deathAt).toBe(-3);

  const fight = await call(
    'POST',
    '/combats',
    fightWith(founded.body.id, ['aldo'], { commands: [hurt('aldo', 12), END] }),
  );
  const correction = await call('POST', `/combats/${fight.body.id}/commands`, {
    type: 'amend',
    seq: 1,
    command: hurt('aldo', 14),
  });
  expect(correction.body.discrepancies).toMatchObject([{ characters: [{ ifAccepted: { hp: -3, dead: true } }] }]);
  const accept = () =>
    call('POST', `${path}/commands`, { type: 'acceptDiscrepancy', combat: fight.body.id }, { 'idempotency-key': 'k' });
  expect((await accept()).body).toEqual((await accept()).body);
  expect((await call('GET', path)).body.characters[0].dead).toBe(true);

  const history = await call('GET', `${path}/characters/Aldo`);
  expect(history.body.totals).toEqual({ fights: 1, damageDealt: 0, damageTaken: 14, foesFelled: 0, timesDown: 1 });
  expect((await call('GET', `${path}/characters/nobody`)).status).toBe(404);
  expect((await call('GET', `${path}/chronicle`)).headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  const imported = await call('POST', '/campaigns/import', (await call('GET', `${path}/export`)).text);
  expect([imported.status, imported.body.added]).toEqual([200, 0]);
  expect((await call('GET', '/campaigns/list')).status).toBe(404);
});

test("a player's feed tells of wounds, and not that the referee is preparing", async () => {
  const { call } = service;
  const { id } = (await call('POST', '/campaigns', CAMPAIGN)).body;
  const link = (await call('POST', '/links', { campaign: id, role: 'player', name: 'Ines', characters: ['aldo'] }))
    .body;
  const feed = await follow(service.url, `/campaigns/${id}/live`, link.token);
  await feed.until('"discrepancies"');
  const sides = [{ id: 'foes', combatants: [{ monster: 'goblin' }] }];
  await call('POST', `/campaigns/${id}/commands`, { type: 'prepareEncounter', name: 'The den', sides });
  const fight = (await call('POST', '/combats', fightWith(id, ['aldo']))).body.id;
  await feed.until('The ford');
  await call('POST', `/combats/${fight}/commands`, hurt('aldo', 4));
  const text = await feed.until('"hp":7');
  await feed.close();
  expect(text).not.toMatch(/The den|^id: 1$/m);
});

test('a round that has only just opened counts in neither the list, the campaign nor the summary', async () => {
  const { call } = service;
  const { id } = (await call('POST', '/campaigns', CAMPAIGN)).body;
  const fight = (await call('POST', '/combats', fightWith(id, ['mira'], { commands: [...casting('mira'), END] }))).body;
  expect((await call('GET', `/combats?campaign=${id}`)).body.combats).toMatchObject([{ round: 2, rounds: 1 }]);
  expect((await call('GET', `/campaigns/${id}`)).body.combats[0].rounds).toBe(1);
  expect((await call('GET', `/combats/${fight.id}/summary`)).body.rounds).toBe(1);
});

test('the list is paged, the newest first', async () => {
  for (const name of ['one', 'two', 'three']) await service.call('POST', '/campaigns', { name, ruleset: 'phased' });
  const page = async (query: string) => (await service.call('GET', `/campaigns?${query}`)).body;
  const first = await page('limit=2');
  const second = await page(`limit=1&cursor=${first.cursor}`);
  expect([...first.campaigns, ...second.campaigns].map(({ name }) => name)).toEqual(['three', 'two', 'one']);
  expect((await page('cursor=nonsense')).status).toBe(400);
});

test("the command line founds the example, plays the manual's fight in it, and moves it", async () => {
  const data = scratch();
  const run = (args: string[], input?: string, folder = data) => roundkeeper([...args, '--data', folder], { input });
  const created = await run(['campaign', 'create', resolve('examples/campaigns/the-greywater-marches.yaml'), '--json']);
  const { id } = JSON.parse(created.stdout);
  const script = /```yaml\n(name: Wolves[^`]*)```/.exec(readFileSync('docs/campaigns.md', 'utf8'))![1]!;
  expect(await run(['play', '-'], script.replace(/campaign: \w+/, `campaign: "${id}"`))).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect((await run(['campaign', 'rest', id, 'aldo', '--hp', '1'])).stdout).toContain('Aldo rests, and is at 8 hp.');

  const mistake = await run(['campaign', 'do', id, '-'], '- {type: rest}\n- {type: kill, character: aldi}');
  expect(mistake).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Line 2: .*Did you mean "aldo"/) });

  const elsewhere = scratch();
  await run(['campaign', 'import', '-'], (await run(['campaign', 'export', id])).stdout, elsewhere);
  expect((await run(['campaign', 'show', id], '', elsewhere)).stdout).toMatch(/aldo +Aldo +fighter +2 +8 +11 +ready/);
}, 120_000);

slowTest(
  'the command line starts a prepared encounter, deals out its spoils and heals',
  async () => {
    const data = scratch();
    const run = async (args: string[], input?: string) => {
      const { stdout, stderr } = await roundkeeper([...args, '--data', data], { input });
      return stdout + stderr;
    };
    const { id } = JSON.parse(
      await run(['campaign', 'create', resolve('examples/campaigns/the-greywater-marches.yaml'), '--json']),
    );
    await run(
      ['campaign', 'do', id, '-'],
      '{type: prepareEncounter, name: The den, sides: [{id: pack, combatants: [{monster: wolf}]}]}',
    );
    expect(await run(['campaign', 'odds', id, 'the den', '--runs', '20'])).toMatch(/party +\d+\.\d%/i);
    expect(await run(['campaign', 'start', id, 'The den'])).toMatch(/^The den begins, as combat \w+\./);
    const [{ id: open }] = JSON.parse(await run(['campaign', 'show', id, '--json'])).combats;
    await run(['archive', open]);

    const script = fightWith(id, ['aldo', 'osric'], { commands: [hurt('aldo', 9), hurt('foes', 9), END] });
    await run(['play', '-'], JSON.stringify(script));
    const [{ id: combat }] = JSON.parse(await run(['campaign', 'show', id, '--json'])).combats;
    expect(await run(['campaign', 'award', id, combat, '--coins', '30'])).toContain('Aldo gets 5 xp and 15 coins');
    expect(await run(['campaign', 'summary', combat])).toMatch(
      /Fell: Goblin 1 and Goblin 2[^]*Brother Osric +9 +1 +5 +15/,
    );
    expect(await run(['campaign', 'cast', id, 'osric', 'cure light wounds', 'aldo', '--roll', '3'])).toContain(
      'is at 6 hp',
    );
    expect(await run(['campaign', 'rest', id, 'aldo', '--hp', '1d3'])).toMatch(/Aldo rests for \d hp \[d3: \d\]/);
    expect(await run(['stats', 'combatants', '--campaign', id])).toContain('Brother Osric');
    await run(['campaign', 'do', id, '-'], '{type: chronicle, note: They reach the chapel.}');
    expect(await run(['search', 'chapel', '--time-zone', 'Asia/Tokyo'])).toContain('They reach the chapel.');
  },
  240_000,
);
