import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ask, tableAt } from '../support/client.js';
import { fightOf, longFight, scriptOf, stage } from '../support/fight.js';
import { interleave, newFolder, percentile, row } from '../support/measuring.js';
import { launch, startService } from '../support/processes.js';
import { memoryStore, Services } from '../support/product.js';

const TABLES = 16;
const EVERY_MS = 3;
const FOR_MS = 2500;
const IMPORTS = 8;
const REPEATS = 5;

const fight = longFight();
const script = scriptOf(fight, { entries: 2000 });

/** Commands go out by the clock, answered or not, so a stall counts against every command that falls in it. */
async function slowestWhile(port, work) {
  const ids = await Promise.all(Array.from({ length: TABLES }, async () => (await ask(port, '/combats', fight)).id));
  const tables = ids.map((id) => tableAt(port, id));
  const turns = await Promise.all(tables.map((table) => table.give(script[0])));
  const times = [];
  let busy = true;
  const done = work().finally(() => (busy = false));
  for (let sent = TABLES; busy && sent < TABLES * script.length; sent++) {
    const [at, command, start] = [sent % TABLES, script[Math.floor(sent / TABLES)], performance.now()];
    turns[at] = Promise.resolve(turns[at])
      .then(() => tables[at].give(command))
      .then(() => times.push(performance.now() - start));
    await sleep(EVERY_MS);
  }
  await Promise.all([done, ...turns]);
  for (const table of tables) table.leave();
  return percentile(times, 0.99);
}

async function newExports(count) {
  const [keeper, folder, files] = [new Services(memoryStore()), newFolder(), []];
  while (files.length < count) {
    const id = await stage(keeper, fight, script);
    await writeFile(join(folder, id), await keeper.combatExports.export(id), { flush: true });
    files.push(join(folder, id));
  }
  await keeper.close();
  return files;
}

export default async function latency() {
  const files = await newExports(IMPORTS * (REPEATS + 1));
  const { port, stop } = await startService(newFolder());
  const chores = launch(fileURLToPath(new URL('../support/chores.js', import.meta.url)), []);
  const { id } = await ask(port, '/combats', { ...fight, commands: script.slice(0, 1000) });
  await ask(port, `/combats/${id}/commands`, script.slice(1000));
  const during = (chore, items) =>
    slowestWhile(port, () => {
      chores.child.send({ port, chore, items, forMs: FOR_MS });
      return Promise.race([once(chores.child, 'message'), chores.ended]);
    });

  const { idle, ...busy } = await interleave(
    {
      idle: () => slowestWhile(port, () => sleep(FOR_MS)),
      'a simulation': () => during('simulation', Array(100).fill({ fight: fightOf(), runs: 2000 })),
      'an import': () => during('import', files.splice(0, IMPORTS)),
      'an export': () => during('export', Array(1000).fill(id)),
    },
    { repeats: REPEATS },
  );
  chores.child.kill();
  await Promise.all([stop(), chores.ended]);
  return Object.entries(busy).map(([chore, times]) =>
    row(`The slowest 1% of commands during ${chore} : idle`, 'ms', times, idle, { most: 3 }),
  );
}
