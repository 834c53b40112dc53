import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fightOf, scriptOf, storeFight } from './fight.js';
import { roundkeeper } from './processes.js';
import { openFolder, Services } from './built-libraries.js';

export const SIZES = { large: 10_000, small: 1000 };

const EVENTS_EACH = 100;
const SCRIPTS = 100;
const PLACES = ['ford', 'bridge', 'crypt', 'mill', 'pass', 'tower', 'marsh', 'gate', 'barrow', 'inn'];

/** A data folder with so many combats, each of at least 100 events, a fifth still open. It is made once a run. */
export async function folderWithLog(combats) {
  const data = join(process.env.BENCH_SCRATCH, `history-${combats}`);
  if (existsSync(data)) return data;
  const services = new Services(openFolder(data));
  const scripts = Array.from({ length: SCRIPTS }, (_, at) => {
    const fight = fightOf({ seed: `history ${at}` });
    return { fight, commands: [...scriptOf(fight, { events: EVENTS_EACH }), ...(at % 5 ? [{ type: 'end' }] : [])] };
  });
  for (let made = 0; made < combats; made += SCRIPTS) {
    const named = (fight, at) => ({ ...fight, name: `The ${PLACES[at % PLACES.length]}, fight ${made + at}` });
    await Promise.all(scripts.map(({ fight, commands }, at) => storeFight(services, named(fight, at), commands)));
  }
  await services.close();
  return data;
}

/** The same, with its read models built. */
export async function folderWithReadModels(combats) {
  const data = await folderWithLog(combats);
  await roundkeeper('list', '--data', data).ended;
  return data;
}
