import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFight } from '../support/fights.js';
import { caller, type Service, startService, useService } from '../support/service.js';
import { follow, idIn, linkTo } from './support.js';

const service = useService();
let other: Service;
beforeAll(async () => void (other = await startService({ data: service.data })));
afterAll(async () => void (await other?.stop('SIGKILL')));

const asMira = (path: string) => ({ combat: idIn(path), role: 'player', name: 'Ines', characters: ['MIRA'] });

it('shows a token once, and stores only its hash', async () => {
  const path = await startFight(service.call);
  const { call, token, url, ...link } = await linkTo(service, asMira(path));
  expect(link).toMatchObject({ role: 'player', name: 'Ines', characters: ['mira'], revokedAt: null });
  expect(url).toBe(`${service.url}/#token=${token}`);
  expect((await service.call('GET', `/links?combat=${idIn(path)}`)).body).toEqual({ links: [link] });
  const stored = readdirSync(service.data).map((name) => readFileSync(join(service.data, name), 'latin1'));
  expect(stored.join()).toContain(link.id);
  expect(stored.join()).not.toContain(token.split('.')[1]);
});

it('says whom a token stands for', async () => {
  const path = await startFight(service.call);
  const nobody = { link: null, name: null, combat: null, campaign: null, characters: [], side: null };
  const goblins = await linkTo(service, { combat: idIn(path), role: 'player', characters: ['goblin'] });
  expect((await service.call('GET', '/me')).body).toEqual({ ...nobody, role: 'referee' });
  expect((await goblins.call('GET', '/me')).body).toEqual({
    ...nobody,
    role: 'player',
    link: goblins.id,
    name: 'the player of goblin-1, goblin-2 and goblin-3',
    combat: idIn(path),
    characters: ['goblin-1', 'goblin-2', 'goblin-3'],
  });
  for (const token of [goblins.id, `${goblins.id}.`, `${goblins.token}x`, 'nonsense'])
    expect((await caller(service.url, token)('GET', '/me')).status).toBe(401);
});

it.each([
  [{ role: 'player' }, 400, 'at least one character'],
  [{ role: 'player', characters: ['mirra'] }, 400, 'Did you mean "mira"'],
  [{ role: 'player', characters: ['mira'], side: 'raiders' }, 400, 'Leave "side" out'],
  [{ role: 'spectator', characters: ['mira'] }, 400, 'A spectator has no characters'],
  [{ role: 'spectator', side: 'mira' }, 400, 'is not a side'],
  [{ role: 'referee' }, 400, 'player or spectator'],
  [{ role: 'spectator', campaign: 'aaaaaaaaaaaa' }, 400, 'either "combat" or "campaign"'],
  [{ role: 'spectator', combat: 'aaaaaaaaaaaa' }, 404, 'There is no combat'],
])('refuses the link %j', async (link, status, words) => {
  const combat = idIn(await startFight(service.call));
  const { body } = await service.call('POST', '/links', { combat, ...link });
  expect(body).toMatchObject({ status, detail: expect.stringContaining(words) });
  expect((await service.call('GET', `/links?combat=${combat}`)).body.links).toEqual([]);
});

it('logs who entered a command', async () => {
  const path = await startFight(service.call);
  const { call, id } = await linkTo(service, asMira(path));
  await call('POST', `${path}/commands`, { type: 'declare', actor: 'mira', action: 'cast' });
  const { body } = await service.call('GET', `${path}/explain/1`);
  expect(body.by).toEqual({ role: 'player', name: 'Ines', link: id });
  expect((await call('GET', `${path}/verify`)).body.ok).toBe(true);
});

it('answers alike for another combat, a fork of its own and one that does not exist', async () => {
  const path = await startFight(service.call);
  const { call } = await linkTo(service, asMira(path));
  const fork = (await service.call('POST', `${path}/forks`, {})).body.id;
  const unknown = await call('GET', '/combats/aaaaaaaaaaaa');
  expect(unknown.status).toBe(404);
  for (const outside of [await startFight(service.call), `/combats/${fork}`])
    expect((await call('GET', outside)).text).toBe(unknown.text);
  expect((await call('GET', '/combats')).body.combats.map(({ id }: any) => id)).toEqual([idIn(path)]);
});

it('keeps every link when two instances make them at once', async () => {
  const combat = idIn(await startFight(service.call));
  await Promise.all([service, other, service, other].map((one) => linkTo(one, { combat, role: 'spectator' })));
  expect((await other.call('GET', `/links?combat=${combat}`)).body.links).toHaveLength(4);
});

it('revokes at once on every instance, and closes that feed alone', async () => {
  const path = await startFight(service.call);
  const [revoked, kept] = [await linkTo(service, asMira(path), other.url), await linkTo(service, asMira(path))];
  const [closing, staying] = await Promise.all(
    [revoked, kept].map(({ token }) => follow(other.url, `${path}/live`, token)),
  );
  await closing!.until('id: 0');

  const first = await service.call('DELETE', `/links/${revoked.id}`);
  expect((await revoked.call('GET', path)).status).toBe(401);
  expect(await closing!.until()).toContain('id: 0');
  await service.call('POST', `${path}/commands`, { type: 'note', note: 'Afterwards.' });
  expect(await staying!.until('Afterwards.')).toContain('Afterwards.');
  await staying!.close();

  expect((await other.call('DELETE', `/links/${revoked.id}`)).body).toEqual(first.body);
  expect((await other.call('DELETE', '/links/nothing')).status).toBe(404);
  expect((await other.call('GET', `/links?combat=${idIn(path)}`)).body.links).toMatchObject([{ id: kept.id }]);
});
