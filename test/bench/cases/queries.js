import assert from 'node:assert/strict';
import { folderWithReadModels, SIZES } from '../support/data-folders.js';
import { interleave, meanTime, row } from '../support/measuring.js';
import { openServices } from '../support/built-libraries.js';

const CALLS = 50;

/** Each query finds as much in both stores. They run in process, since HTTP would add the same to both sides. */
const QUERIES = {
  'A list': async (projections) => (await projections.list({ status: 'open' })).combats,
  'A search for common words': async (projections) => (await projections.search({ q: 'crypt goblin' })).rounds,
  'A search for one old fight': async (projections) => (await projections.search({ q: 'crypt 742 goblin' })).rounds,
  'Hit rates': async (projections) => (await projections.report('attacks')).rows,
};

export default async function queries() {
  const large = await openServices({ data: await folderWithReadModels(SIZES.large) });
  const small = await openServices({ data: await folderWithReadModels(SIZES.small) });
  const rows = [];
  for (const [name, query] of Object.entries(QUERIES)) {
    const found = [await query(large.projections), await query(small.projections)];
    assert.ok(found[0].length > 0 && found[0].length === found[1].length, `${name} finds as much in both`);
    const timeOf = (services) => () => meanTime(CALLS, () => query(services.projections));
    const times = await interleave({ large: timeOf(large), small: timeOf(small) }, { repeats: 9 });
    rows.push(row(`${name} in 10,000 combats : a tenth`, 'ms', times.large, times.small, { most: 2 }));
  }
  await Promise.all([large.close(), small.close()]);
  return rows;
}
