import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fightOf, scriptOf, stage } from './fight.js';
import { roundkeeper } from './processes.js';
import { openFolder, Services } from './product.js';

export const SIZES = { large: 10_000, small: 1000 };

const EVENTS_EACH = 100;
const SCRIPTS = 100;
const PLACES = ['ford', 'bridge', 'crypt', 'mill', 'pass', 'tower', 'marsh', 'gate', 'barrow', 'inn'];

/** Years of play: a folder with so many combats of at least 100 events each, a fifth still open. It is made once a run. */
export async function logOf(combats) {
  const data = join(process.env.BENCH_SCRATCH, `history-${combats}`);
  if (existsSync(data)) return data;
  const keeper = new Services(openFolder(data));
  const scripts = Array.from({ length: SCRIPTS }, (_, at) => {
    const fight = fightOf({ seed: `history ${at}` });
    return { fight, commands: [...scriptOf(fight, { events: EVENTS_EACH }), ...(at % 5 ? [{ type: 'end' }] : [])] };
  });
  for (let made = 0; made < combats; made += SCRIPTS) {
    const named = (fight, at) => ({ ...fight, name: `The ${PLACES[at % PLACES.length]}, fight ${made + at}` });
    await Promise.all(scripts.map(({ fight, commands }, at) => stage(keeper, named(fight, at), commands)));
  }
  await keeper.close();
  return data;
}

/** The same, with its read models built. */
export async function historyOf(combats) {
  const data = await logOf(combats);
  await roundkeeper('list', '--data', data).ended;
  return data;
}
