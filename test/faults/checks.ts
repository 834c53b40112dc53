import type { Service } from '../support/service.js';
import { type Acknowledged, FULL_HP } from './writers.js';
import { eventually } from '../store/support.js';

/** A GET that outlasts what is left of an outage. */
export async function get(service: Service, path: string) {
  let answer: Awaited<ReturnType<Service['call']>>;
  await eventually(async () => expect((answer = await service.call('GET', path)).status).not.toBe(503));
  expect({ path, ...answer! }).toMatchObject({ status: 200 });
  return answer!;
}

const facts = (events: any[]) => events.map(({ type, data }) => ({ type, data }));

/** Every acknowledged command is in the log once, whole and where its answer said, and nothing else is. */
export async function expectSoundCombat([one, other]: Service[], id: string, acknowledged: Acknowledged[]) {
  const lines = (await get(one!, `/combats/${id}/export`)).text.trim().split('\n');
  const log = lines.map((line) => JSON.parse(line));
  const commands = acknowledged.toSorted((a, b) => a.seq - b.seq).flatMap((request) => request.commands);
  expect(log.slice(1).map(({ command }) => command.note)).toEqual(commands.map(({ note }) => note));
  for (const { commands, seq, events } of acknowledged) {
    const stored = log.slice(seq + 1 - commands.length, seq + 1);
    expect(facts(events)).toMatchObject(facts(stored.flatMap((entry) => entry.events)));
  }

  expect((await get(other!, `/combats/${id}/verify`)).body).toMatchObject({ ok: true, head: log.at(-1).hash });
  const hp = FULL_HP - commands.filter(({ type }) => type === 'damage').length;
  for (const service of [one!, other!]) {
    const { seq, combatants } = (await get(service, `/combats/${id}`)).body;
    expect([seq, ...combatants.map((each: any) => each.hp)]).toEqual([commands.length, hp, hp, hp, FULL_HP]);
  }
}

const READ_MODELS = [
  '/combats?limit=100',
  '/search?name=guard',
  '/analytics/dice',
  '/analytics/combatants',
  '/analytics/fights',
];

export const readModels = (service: Service) =>
  Promise.all(READ_MODELS.map(async (path) => (await get(service, path)).body));
