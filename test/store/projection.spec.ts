import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { jsonEvent } from '@eventstore/db-client';
import { pickBy, sumBy } from 'es-toolkit';
import { FIGHT, OPENING, startFight } from '../support/fights.js';
import { type Service, startService } from '../support/service.js';
import { AS_ADMIN, SIZES, useDatabase } from './database/database.js';
import { runProjection } from './database/run-projection.js';
import { eventually } from './support.js';

const shot = (actor: string, attack: number) => ({
  type: 'shoot',
  actor,
  target: 'aldo',
  dice: { attack, ...(attack > 15 && { damage: 2 }) },
});

describe.each(SIZES)('what other programs find in an EventStoreDB of %i node(s)', (size) => {
  const database = useDatabase(size);
  let service: Service;
  beforeAll(async () => (service = await startService({ store: database.url() })));
  afterAll(() => service?.stop('SIGKILL'));

  const idOf = (path: string) => path.split('/').at(-1)!;

  async function post(path: string, body?: unknown) {
    const answer = await service.call('POST', path, body);
    if (answer.status >= 300) throw new Error(answer.text);
    return answer.body;
  }

  async function eventsOf(stream: string) {
    const events: any[] = [];
    for await (const { event } of (await database.client()).readStream(stream, AS_ADMIN)) events.push(event);
    return events;
  }

  async function analytics(query = '') {
    const sum = async (report: string, column: string) =>
      sumBy((await service.call('GET', `/analytics/${report}${query}`)).body.rows, (row: any) => row[column]);
    const totals = {
      attacks: await sum('attacks', 'attacks'),
      hits: await sum('attacks', 'hits'),
      shotsFired: await sum('shots', 'fired'),
      shotsHit: await sum('shots', 'hits'),
      shotsLost: await sum('shots', 'lost'),
      damageTaken: await sum('combatants', 'damageTaken'),
      timesDown: await sum('combatants', 'timesDown'),
      spellsCast: await sum('spells', 'cast'),
    };
    return pickBy(totals, Boolean);
  }

  it("is each event's combat, campaign and time, whether it is a fork's, and what it belongs with", async () => {
    const campaign = (await post('/campaigns', { name: 'The marches', ruleset: 'phased' })).id;
    const path = await startFight(service.call, { campaign });
    const [combat, fork] = [idOf(path), (await post(`${path}/forks`, {})).id];
    // An instance that did not write the first entry has to learn the campaign from it.
    const other = await startService({ store: database.url() });
    for (const id of [combat, fork]) await other.call('POST', `/combats/${id}/commands`, OPENING);
    await other.call('POST', `/combats/${fork}/archive`).finally(() => other.stop('SIGKILL'));

    for (const [stream, id] of [
      [`combat-${combat}`, combat],
      [`combat-${fork}`, fork],
      [`filing-${fork}`, fork],
    ]) {
      const events = await eventsOf(stream);
      expect(events.at(-1).metadata.seq).toBe(stream.startsWith('filing') ? 0 : 3);
      for (const { metadata } of events) {
        const { at } = events.find((event) => event.metadata.seq === metadata.seq).metadata.entry;
        const context = { combat: id, campaign, at, fork: id === fork, $correlationId: id };
        expect(metadata).toMatchObject({ stream, ...context, $causationId: metadata.hash });
      }
    }
    expect((await eventsOf(`campaign-${campaign}`))[0].metadata).toMatchObject({ campaign, $correlationId: campaign });
    expect((await eventsOf(`secret-${combat}`))[0].metadata).toMatchObject({
      combat,
      $correlationId: `secret-${combat}`,
    });
  });

  it("lets the example projection keep the analytics' totals through corrections, forks and a broken import", async () => {
    const client = await database.client();
    const stateOf = await runProjection(client, readFileSync('examples/eventstoredb/totals.js', 'utf8'));
    const path = await startFight(service.call);
    const seen: object[] = [];
    async function agree(step: Promise<unknown>, id = idOf(path)) {
      await step;
      const [all, one] = [await analytics(), await analytics(`?combat=${id}`)];
      await eventually(async () =>
        expect([(await stateOf()).totals, (await stateOf(id)).log.totals]).toEqual([all, one]),
      );
      seen.push(all);
    }
    const send = (command: object) => post(`${path}/commands`, command);

    await agree(send([...OPENING, shot('goblin-2', 19), shot('goblin-3', 19)]));
    await agree(send({ type: 'undo' }));
    await agree(send({ type: 'amend', seq: 4, command: shot('goblin-2', 2) }));
    await agree(send({ type: 'insert', seq: 3, command: shot('goblin-3', 18) }));
    await agree(send({ type: 'undo' }));
    await agree(post(`${path}/archive`));
    await agree(service.call('DELETE', `${path}/archive`));
    expect(seen.filter((totals, at) => JSON.stringify(totals) === JSON.stringify(seen[at - 1]))).toEqual([]);

    const fork = (await post(`${path}/forks`, {})).id;
    await agree(post(`/combats/${fork}/commands`, { type: 'damage', targets: ['aldo'], amount: 1 }), fork);
    // An import that died between two of its writes leaves these: events of a split append without its last.
    const [broken, split] = [randomUUID(), { id: randomUUID(), firstSeq: 0, lastRevision: 999 }];
    const begun = (await eventsOf(`combat-${idOf(path)}`)).map(({ type, data, metadata }) =>
      jsonEvent({
        type,
        data,
        metadata: { ...JSON.parse(JSON.stringify(metadata).replaceAll(idOf(path), broken)), split },
      }),
    );
    await agree(client.appendToStream(`combat-${broken}`, begun, AS_ADMIN));

    for (const ruleset of ['phased', 'maneuver', 'segments']) {
      const { id } = await post('/combats', { ...FIGHT, ruleset, dice: 'server', seed: 'totals' });
      await agree(post(`/combats/${id}/commands`, { type: 'resolve', until: 'end' }), id);
    }
    // A list of over 1 MiB is a split append that finishes.
    const long = await startFight(service.call, {
      sides: FIGHT.sides.map((side) => ({
        ...side,
        combatants: [{ id: `${side.id}-man`, count: 10, hp: 900, ac: 10 }],
      })),
    });
    await agree(
      post(`${long}/commands`, Array(220).fill({ type: 'damage', targets: ['party'], amount: 1 })),
      idOf(long),
    );
    expect((await eventsOf(`combat-${idOf(long)}`)).at(-1).metadata.split).toBeDefined();
  });
});
