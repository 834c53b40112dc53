import type { EventStore } from '#event-store';
import { Company } from './company.js';

/** A store that gives back the entries of some streams with their text edited. */
const editing = (store: EventStore, prefix: string, from: string, to: string) =>
  new Proxy(store, {
    get: (target: any, name) =>
      name === 'read'
        ? async (stream: string, ...rest: number[]) =>
            (await target.read(stream, ...rest)).map((entry: any) =>
              stream.startsWith(prefix) ? { ...entry, text: entry.text.replace(from, to) } : entry,
            )
        : target[name]?.bind?.(target),
  }) as EventStore;

test('a revoked link stays refused when its revocation is damaged, and the referee is told', async () => {
  const company = await Company.found();
  const { links, store } = company.keeper;
  const { id, token } = await links.make({ campaign: company.id, role: 'spectator' });
  expect(await links.identify(token)).toBeDefined();
  await links.revoke(id);

  const damaged = company.on(editing(store, 'access-', `{"id":"${id}"}`, '{"id":"other"}')).keeper.links;
  expect(await damaged.identify(token)).toBeUndefined();
  await expect(damaged.list({ campaign: company.id })).rejects.toThrow(
    `Entry 1 of the links of campaign ${company.id} is damaged`,
  );
});

test('a damaged list of campaigns is reported, and its campaigns still open', async () => {
  const company = await Company.found();
  const { campaigns } = company.on(editing(company.keeper.store, 'campaign-list', company.id, 'x')).keeper;
  await expect(campaigns.list()).rejects.toThrow('Entry 0 of the list of campaigns is damaged');
  expect((await campaigns.view(company.id)).id).toBe(company.id);
});
