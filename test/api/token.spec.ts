import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { roundkeeper, scratch } from '../support/cli.js';
import { caller, startService, useService } from '../support/service.js';

describe('without ROUNDKEEPER_TOKEN', () => {
  const data = join(scratch(), 'new');
  const service = useService({ data, env: { ROUNDKEEPER_TOKEN: undefined } });
  const token = () => readFileSync(join(data, 'token'), 'utf8').trim();

  it('makes a token for its owner alone, and keeps it out of the log', async () => {
    expect((await caller(service.url, token())('GET', '/rulesets')).status).toBe(200);
    expect(statSync(join(data, 'token')).mode & 0o777).toBe(0o600);
    expect(service.printed.stdout).toContain(join(data, 'token'));
    expect(JSON.stringify(service.printed)).not.toContain(token());
  });

  it('listens on loopback', () => {
    expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  it('asks for the token on every route of the API, and on no other', async () => {
    const { paths } = (await (await fetch(`${service.url}/docs-json`)).json()) as any;
    for (const [path, methods] of Object.entries<object>(paths)) {
      for (const method of Object.keys(methods)) {
        for (const headers of [{}, { authorization: `Bearer ${token().slice(1)}x` }] as Record<string, string>[]) {
          const answer = await fetch(service.url + path.replace(/{\w+}/g, '1'), {
            method: method.toUpperCase(),
            headers,
          });
          expect([method, path, answer.status]).toEqual([method, path, path === '/health' ? 200 : 401]);
          await answer.body?.cancel();
        }
      }
    }
  });

  it('prints the link when it is asked', async () => {
    const { stdout } = await roundkeeper(['link', '--data', data, '--port', '8123']);
    expect(stdout).toBe(`http://127.0.0.1:8123/#token=${token()}\n`);
  });
});

it('gives processes that start at once the same token', async () => {
  const data = scratch();
  const links = await Promise.all([1, 2, 3].map(() => roundkeeper(['link', '--data', data])));
  expect(links.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(new Set(links.map(({ stdout }) => stdout)).size).toBe(1);
});

it('does not start on a token that no header could carry', async () => {
  await expect(startService({ env: { ROUNDKEEPER_TOKEN: 'two words' } })).rejects.toThrow('no spaces');
});
