// Each folder holds what a release stored: a dump of its log.db, two exports, and what it then answered. They are never rewritten.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeDatabase, LOG_FILE, openDatabase } from '#event-store';
import { scratch } from '../support/cli.js';
import { caller, useService } from '../support/service.js';

const formats = readdirSync('test/golden').filter((name) => /^format-\d+$/.test(name));

describe.each(formats)('%s', (format) => {
  const read = (name: string) => readFileSync(join('test/golden', format, name), 'utf8');
  const expected = JSON.parse(read('expected.json'));
  const data = scratch();
  beforeAll(() => {
    const database = openDatabase(join(data, LOG_FILE), { durable: false });
    database.exec(read('log.sql'));
    closeDatabase(database);
  });
  const stored = useService({ data });
  const empty = useService();

  test.each(Object.entries<any>(expected.combats))(
    'combat %s opens as it stood, verifies and is told',
    async (id, { head, state }) => {
      expect((await stored.call('GET', `/combats/${id}`)).body).toMatchObject(state);
      const verdict = (await stored.call('GET', `/combats/${id}/verify?head=${head}`)).body;
      expect(verdict.problems).toEqual([]);
      const story = await stored.call('GET', `/combats/${id}/replay?all=true`, undefined, { accept: 'text/markdown' });
      expect(story.text).toContain(head);
      expect(story.text).not.toMatch(/undefined|\[object/);
    },
  );

  test('its campaign, its archive and its link still stand', async () => {
    expect((await stored.call('GET', `/campaigns/${expected.campaign.id}`)).body).toMatchObject(expected.campaign);
    expect((await stored.call('GET', '/combats?archived=true')).body.combats).toMatchObject([
      { id: expected.archived },
    ]);
    expect((await caller(stored.url, expected.spectator)('GET', '/me')).body).toMatchObject({ combat: expected.open });
  });

  test('its open combat remembers a request, and plays on under the secret that it committed to', async () => {
    const path = `/combats/${expected.open}`;
    const again = await stored.call(
      'POST',
      `${path}/commands`,
      { type: 'rollInitiative' },
      { 'idempotency-key': 'golden' },
    );
    expect(again.body.seq).toBe(1);
    await stored.call('POST', `${path}/commands`, [{ type: 'roll', roll: '1d6' }, { type: 'end' }]);
    const lines = (await stored.call('GET', `${path}/export`)).text.trim().split('\n');
    expect(lines.map((line) => 'commit' in JSON.parse(line))).toEqual([true, false, false, false]);
  });

  test('its exports import', async () => {
    const { id, head } = (await empty.call('POST', '/combats/import', read('combat.ndjson'))).body;
    expect(head).toBe(expected.combats[id].head);
    await empty.call('POST', '/campaigns/import', read('campaign.ndjson'));
    expect((await empty.call('GET', `/campaigns/${expected.campaign.id}`)).body).toMatchObject(expected.campaign);
  });
});
