import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { requestJson, connectToCombat } from '../support/http-client.js';
import { longFight, scriptOf } from '../support/fight.js';
import { interleave, newFolder, perSecond, row } from '../support/measuring.js';
import { launch, listening, startService } from '../support/processes.js';
import { memoryStore, REFEREE, Services } from '../support/built-libraries.js';

const CLIENTS = 16;
const COMMANDS_EACH = 500;
const FLOOR = fileURLToPath(new URL('../peers/fastify.js', import.meta.url));

const fight = longFight();
const script = scriptOf(fight, { entries: COMMANDS_EACH });

/** A file of what Roundkeeper stores and answers for each command. */
async function samples() {
  const services = new Services(memoryStore());
  const { id } = await services.combatWriter.create(fight, REFEREE);
  const answers = [];
  for (const command of script) answers.push(await services.combatWriter.record(id, command, REFEREE));
  const rows = await services.store.read(`combat-${id}`, 1);
  const file = join(newFolder(), 'samples.json');
  writeFileSync(file, JSON.stringify(answers.map((answer, at) => ({ answer, row: rows[at].hash + rows[at].text }))));
  await services.close();
  return file;
}

async function load(port, ids, finish, headers) {
  const clients = ids.map((id) => connectToCombat(port, id, headers));
  const rate = await perSecond(CLIENTS * COMMANDS_EACH, async () => {
    await Promise.all(
      clients.map(async (client) => {
        for (const command of script) await client.send(command);
      }),
    );
    await finish?.();
  });
  for (const client of clients) client.close();
  return rate;
}

export default async function http() {
  const file = await samples();
  const service = await startService(newFolder());
  const floor = await listening(launch(FLOOR, [newFolder(), file, 'objects']));
  const readyMade = await listening(launch(FLOOR, [newFolder(), file, 'bytes']));
  const floorIds = Array.from({ length: CLIENTS }, (_, at) => `client-${at}`);
  async function ours(headers) {
    const ids = await Promise.all(floorIds.map(async () => (await requestJson(service.port, '/combats', fight)).id));
    // A list is answered only when the read models have taken in all that was stored.
    return load(service.port, ids, () => requestJson(service.port, '/combats?limit=1'), headers);
  }
  const figures = await interleave(
    {
      ours: () => ours(),
      minimal: () => ours('prefer: return=minimal\r\n'),
      floor: () => load(floor.port, floorIds),
      readyMade: () => load(readyMade.port, floorIds),
    },
    { repeats: 5, warmUps: 2 },
  );
  await Promise.all([service.stop(), floor.stop(), readyMade.stop()]);
  return [
    row('Durable commands over HTTP : bare Fastify', '/s', figures.ours, figures.floor, { least: 0.5 }),
    row('The same with return=minimal : bare Fastify', '/s', figures.minimal, figures.floor, { least: 0.7 }),
    row('With the state : Fastify sending ready-made bytes', '/s', figures.ours, figures.readyMade),
  ];
}
