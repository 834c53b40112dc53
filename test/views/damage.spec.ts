import { join } from 'node:path';
import { REFEREE } from '#combats';
import { closeDatabase, LOG_FILE, openDatabase } from '#event-store';
import { openServices } from '#services';
import { scratch } from '../support/cli.js';
import { feedsOf } from '../support/feeds.js';
import { FIGHT, OPENING } from '../support/fights.js';
import { Scribe } from './scribe.js';

test.each([
  ['an edited entry', 2, "update entries set text = replace(text, 'party', 'porty')"],
  ['an entry that is no JSON', 2, "update entries set text = 'x'"],
  ['a missing entry', 2, 'delete from entries'],
  ['an unreadable creation', 0, "update entries set text = 'x'"],
])('%s marks its combat, and the others still count', async (_title, seq, damage) => {
  const data = scratch();
  const keeper = await openServices({ data });
  const [hurt, sound] = [await Scribe.of(keeper.store, FIGHT), await Scribe.of(keeper.store, FIGHT)];
  for (const one of [hurt, sound]) await one.send(...OPENING, { type: 'note', note: 'x' }, { type: 'undo' });
  const log = openDatabase(join(data, LOG_FILE), { durable: false });
  log.exec(`${damage} where stream = 'combat-${hurt.id}' and seq = ${seq}`);
  closeDatabase(log);

  const { projections, combatArchive } = keeper;
  expect((await projections.list()).combats).toMatchObject([
    { id: sound.id, damaged: false },
    { id: hurt.id, damaged: true, seq: seq - 1 },
  ]);
  expect(await projections.dice()).toEqual(await projections.dice({ combat: sound.id }));
  expect((await projections.search({ q: 'mira' })).rounds).toMatchObject([{ combat: sound.id }]);
  await expect(projections.dice({ combat: hurt.id })).rejects.toMatchObject({ status: 409 });

  const flawed: string[] = [];
  for await (const { event, data } of await feedsOf(keeper).all(REFEREE, undefined, new AbortController().signal)) {
    const { combat, seq } = JSON.parse(data);
    if (event === 'damaged') flawed.push(combat);
    if (combat === sound.id && seq === 5) break;
  }
  expect(new Set(flawed)).toEqual(new Set([hurt.id]));

  await combatArchive.setArchived(hurt.id, true, REFEREE);
  expect((await projections.list()).combats).toMatchObject([{ id: sound.id }]);
  await keeper.close();
});
