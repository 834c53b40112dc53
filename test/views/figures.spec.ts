import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeDatabase, type EventStore, memoryStore, openDatabase, StoreUnavailable } from '#event-store';
import { Services } from '#services';
import { Recorded } from '../disputes/records.js';
import { Chance } from '../properties/random-fight.js';
import { scratch } from '../support/cli.js';
import { propertyRuns } from '../support/runs.js';
import { recount } from './recount.js';
import { CAMPAIGNS } from './scribe.js';
import { World } from './world.js';

const RUNS = propertyRuns(4);

const worldOf = (seed: number, file?: string) => new World(new Services(memoryStore(), file), new Chance(seed));

/** The same store, with some of its methods replaced. */
const altered = (store: EventStore, changes: Partial<EventStore>): EventStore =>
  Object.assign(Object.create(store), changes);

test.each(Array.from({ length: RUNS }, (_, at) => at + 1))(
  'every figure equals a plain recount, as play goes on and after a rebuild (seed %d)',
  async (seed) => {
    const world = worldOf(seed);
    for (const steps of [3, 40, 1, 150, 250]) {
      await world.goOn(steps);
      await world.check();
    }
    await world.keeper.projections.rebuild();
    await world.check();
    await world.keeper.close();
  },
);

test("a character's career is its figures, fight by fight", async () => {
  const world = worldOf(11);
  await world.goOn(400);
  const heroes = CAMPAIGNS.flatMap((campaign) => ['heroA', 'heroB'].map((character) => ({ campaign, character })));
  let fought = 0;
  for (const { campaign, character } of heroes) {
    const { totals, fights } = await world.keeper.projections.career(campaign, character);
    fought = Math.max(fought, fights.length);
    expect(recount(world.scribes, { campaign, character }).combatants).toMatchObject(fights[0] ? [totals] : []);
    for (const { id, damageDealt, damageTaken, foesFelled, timesDown } of fights) {
      const deeds = { damageDealt, damageTaken, foesFelled, timesDown };
      expect(recount(world.scribes, { combat: id, character }).combatants).toMatchObject([deeds]);
    }
  }
  expect(fought).toBeGreaterThan(1);
  await world.keeper.close();
});

describe('the file of the read models', () => {
  let world: World;
  let file: string;
  beforeEach(async () => {
    file = join(scratch(), 'views.db');
    world = worldOf(21, file);
    await world.goOn(120);
  });
  afterEach(() => world.keeper.close());

  async function withSecond(work: (second: Services) => Promise<unknown>, store = world.keeper.store, at = file) {
    const second = new Services(store, at);
    await work(second).finally(() => second.projections.close());
  }

  it('is right after a crash at each checkpoint', async () => {
    const { store } = world.keeper;
    for (let done = false; !done;) {
      let reads = 0;
      const dying = altered(store, {
        readAll: (after) => (reads++ === 0 ? store.readAll(after, 3) : Promise.reject(new StoreUnavailable('Gone.'))),
      });
      await withSecond(async ({ projections }) => (done = await projections.list().then(Boolean, () => false)), dying);
    }
    await world.check();
  });

  it('keeps nothing of a batch whose last write fails', async () => {
    await world.check();
    await world.goOn(60);
    const database = openDatabase(file, { durable: false });
    // A broken constraint would count as damage and be mended by a rebuild, so this write fails for its size.
    database.exec('create trigger full before update on checkpoint begin select length(randomblob(2000000000)); end');
    await expect(world.keeper.projections.list()).rejects.toBeInstanceOf(StoreUnavailable);
    database.exec('drop trigger full');
    closeDatabase(database);
    await world.check();
  });

  it('is shared by two processes, while one of them rebuilds', async () => {
    const { store } = world.keeper;
    const slow = altered(store, { readAll: (after) => store.readAll(after, 7) });
    await withSecond(async (second) => {
      await Promise.all([world.check(), world.check(second)]);
      await world.goOn(60);
      await Promise.all([second.projections.rebuild(), world.check(), second.projections.rebuild()]);
      await world.check(second);
    }, slow);
  });

  it('is kept up in the background, between queries', async () => {
    const faults: unknown[] = [];
    world.keeper.projections.follow((error) => faults.push(error));
    for (let turn = 0; turn < 4; turn++) {
      await world.goOn(20);
      await world.keeper.projections.list();
    }
    await world.goOn(20);
    const head = await world.keeper.store.head();
    const database = openDatabase(file, { durable: false });
    while (database.prepare('select position from checkpoint').get().position !== head)
      await new Promise((resolve) => setTimeout(resolve, 20));
    closeDatabase(database);
    await world.check();
    expect(faults).toEqual([]);
  });

  it('asks an absent store once for all the queries that wait, and again for the next', async () => {
    const { store } = world.keeper;
    let asked = 0;
    const head = () => (asked++ === 0 ? Promise.reject(new StoreUnavailable('Gone.')) : store.head());
    await withSecond(
      async (second) => {
        const answers = await Promise.allSettled([
          second.projections.list(),
          second.projections.dice(),
          second.projections.search({}),
        ]);
        expect([asked, ...answers.map(({ status }) => status)]).toEqual([1, 'rejected', 'rejected', 'rejected']);
        await world.check(second);
      },
      altered(store, { head }),
    );
  });

  it('starts over beside another log', async () => {
    const other = worldOf(22);
    await other.goOn(150);
    await withSecond(({ projections }) => projections.list(), other.keeper.store);
    await other.keeper.close();
    await world.check();
  });

  it('is built again if it has another version', async () => {
    await withSecond(({ projections }) => projections.list());
    const old = `${file}.old`;
    copyFileSync(file, old);
    const database = openDatabase(old, { durable: false });
    database.exec('delete from totals; pragma user_version = 1000');
    closeDatabase(database);
    await withSecond((second) => world.check(second), undefined, old);
  });

  it('is built again if it is no database', async () => {
    writeFileSync(file, 'This was overwritten. '.repeat(100));
    await world.check();
  });
});

test('a fight won by the last blow of round 1 took one round, though round 2 has opened', async () => {
  const fight = await Recorded.of('phased', { party: [{ id: 'aldo' }], orcs: [{ id: 'orc', hp: 1 }] });
  const blow = { type: 'attack', actor: 'aldo', target: 'orc', dice: { attack: 20, damage: 1 } };
  const { state } = await fight.send(
    { type: 'rollInitiative', dice: { party: 5, orcs: 2 } },
    { type: 'advance', to: 'melee' },
    blow,
  );
  expect(state.round).toBe(2);
  expect((await fight.keeper.projections.report('fights', {})).rows).toMatchObject([{ rounds: 1, meanRounds: 1 }]);
  await fight.keeper.close();
});
