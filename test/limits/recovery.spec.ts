import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFEREE } from '#combats';
import { closeDatabase, LOG_FILE, openDatabase, openFolder, StoreUnavailable } from '#event-store';
import { openServices, Services } from '#services';
import { scratch } from '../support/cli.js';
import { FIGHT, OPENING } from '../support/fights.js';
import { Scribe } from '../views/scribe.js';

const PAGE = 4096;

test('the read models give the same answers whichever page of their file is zeroed', async () => {
  const data = scratch();
  const keeper = await openServices({ data });
  const sides = [...FIGHT.sides, { id: 'horde', combatants: [{ id: 'rat', count: 150, hp: 1, ac: 10 }] }];
  const { id } = await Scribe.of(keeper.store, { ...FIGHT, sides });
  await (await Scribe.of(keeper.store, FIGHT)).send(...OPENING);
  const ask = async ({ projections }: Services) => [
    await projections.list(),
    await projections.list({ status: 'open' }),
    await projections.search({ q: 'mira' }),
    await projections.dice(),
    await projections.dice({ combat: id }),
  ];
  const expected = await ask(keeper);
  await keeper.projections.close();
  const sound = readFileSync(join(data, 'views.db'));
  for (let at = 0; at < sound.length; at += PAGE) {
    const file = join(data, `zeroed-${at}.db`);
    writeFileSync(file, Buffer.from(sound).fill(0, at, at + PAGE));
    const again = new Services(keeper.store, file);
    expect(await ask(again)).toEqual(expected);
    await again.projections.close();
  }
  await keeper.close();
});

test.each(['in use', 'closed', 'of 0.1.0'])('a backup of a log that was %s is read without a write', async (when) => {
  const [data, backup] = [scratch(), join(scratch(), 'back up #1?')];
  const keeper = await openServices({ data });
  const scribe = await Scribe.of(keeper.store, FIGHT);
  await scribe.send(...OPENING);
  const verdict = await keeper.combatExports.verify(scribe.id);
  if (when !== 'in use') await keeper.close();
  if (when === 'of 0.1.0') {
    const log = openDatabase(join(data, LOG_FILE), { durable: false });
    log.exec('drop table staged; drop table batches');
    closeDatabase(log);
  }
  cpSync(data, backup, { recursive: true });
  await keeper.close();
  const contents = () =>
    readdirSync(backup).map((name) => [
      name,
      createHash('sha256')
        .update(readFileSync(join(backup, name)))
        .digest('hex'),
    ]);
  const before = contents();

  const reading = new Services(openFolder(backup, { readOnly: true }));
  expect(await reading.combatExports.verify(scribe.id)).toEqual(verdict);
  expect((await reading.projections.list()).combats).toHaveLength(1);
  await expect(reading.combatArchive.setArchived(scribe.id, true, REFEREE)).rejects.toThrow(StoreUnavailable);
  expect(contents()).toEqual(before);
  await reading.close();
});
