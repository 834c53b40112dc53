import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { RULESETS } from '#engine';
import { roundkeeper, scratch } from '../support/cli.js';
import { startFight } from '../support/fights.js';
import { useService } from '../support/service.js';

const FILE = resolve('examples/ambush-at-the-ford.yaml');
const fight = parse(readFileSync(FILE, 'utf8'));

const service = useService();
const simulate = (body) => service.call('POST', '/simulations', { runs: 50, seed: 7, ...body });
const command = (args: string[], options = {}) =>
  roundkeeper(['simulate', '--runs', '50', '--seed', '7', ...args], options);

it('gives the same odds by the API and the command line, and stores nothing', async () => {
  const cwd = scratch();
  const { status, body } = await simulate({ fight, options: { secondShot: true } });
  const { code, stdout, stderr } = await command([FILE, '--option', 'secondShot=true', '--json'], { cwd });
  expect([status, code, stderr, readdirSync(cwd)]).toEqual([200, 0, '', []]);
  expect(JSON.parse(stdout)).toEqual(body);
});

it.each(RULESETS.map(({ id }) => id))('plays a fight out under %s', async (ruleset) => {
  const { body } = await simulate({ fight, ruleset });
  expect(body).toMatchObject({ ruleset, runs: 50, unfinished: 0 });
  expect(body.wins.party + body.wins.raiders + body.draws).toBeCloseTo(1, 9);
});

it('goes on from a recorded combat', async () => {
  const combat = (await startFight(service.call)).split('/').at(-1)!;
  const { body } = await simulate({ combat });
  const { stdout } = await command(['--combat', combat, '--data', service.data]);
  expect(stdout).toMatch(new RegExp(`party +${(100 * body.wins.party).toFixed(1)}%`));
  expect((await simulate({ combat: 'nowhere' })).status).toBe(404);
});

it('tells a mistake in the file, with its line, from one in the flags', async () => {
  const input = 'ruleset: phased\noptions: {turns: burst}\nsides: [{id: a, combatants: [{id: b, hp: 1, ac: 1}]}]';
  expect(await command(['-'], { input })).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Line 2: .*turns/) });
  expect(await command([FILE, '--option', 'turns=burst'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^The ruleset phased/),
  });
});
