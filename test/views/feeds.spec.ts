import { REFEREE } from '#combats';
import { encodeEntry, memoryStore } from '#event-store';
import { Services } from '#services';
import { Chance } from '../properties/random-fight.js';
import { type Feed, feedsOf } from '../support/feeds.js';
import { World } from './world.js';

let world: World;
let stop: AbortController;
beforeEach(() => {
  world = new World(new Services(memoryStore()), new Chance(5));
  stop = new AbortController();
});
afterEach(() => (stop.abort(), world.keeper.close()));

async function take(feed: Feed, count: number) {
  const taken: any[] = [];
  for await (const { id, event, data } of feed) if (taken.push({ id, event, ...JSON.parse(data) }) === count) break;
  return taken;
}

const bare = (events: readonly any[]) => events.map(({ type, seq, data }) => ({ type, seq, data }));

async function messagesInStore() {
  return (await world.keeper.store.readAll(null, 1e6)).filter(({ stream }) => /^(combat|filing)-/.test(stream)).length;
}

test('a consumer that follows the replacements holds the events in force, however often it resumes', async () => {
  await world.goOn(200);
  for (const kind of ['secret', 'access', 'campaign'])
    await world.keeper.store.append(`${kind}-000000000001`, [encodeEntry({ seq: 0, events: [{ type: 'Hush' }] })]);
  await world.goOn(300);

  const total = await messagesInStore();
  const messages: any[] = [];
  while (messages.length < total) {
    const feed = await feedsOf(world.keeper).all(REFEREE, messages.at(-1)?.id, stop.signal);
    messages.push(...(await take(feed, Math.min(37, total - messages.length))));
  }
  expect(messages.filter(({ correction }) => correction).length).toBeGreaterThan(20);
  expect(JSON.stringify(messages)).not.toContain('Hush');

  for (const { id, timeline, archived } of world.scribes) {
    const own = messages.filter(({ combat }) => combat === id);
    const entries = own.filter(({ event }) => !event);
    expect(entries.map(({ seq }) => seq)).toEqual(timeline.entries.map(({ seq }) => seq));
    expect(entries.every(({ forkOf }) => forkOf?.combat === timeline.entries[0]!.forkOf?.combat)).toBe(true);
    expect(own.findLast(({ event }) => event === 'filing')?.archived ?? false).toBe(archived);

    const held = new Map<number, any[]>();
    for (const { seq, events, correction } of entries) {
      for (const change of correction?.replaces ?? [{ seq, events, was: [] }]) {
        expect(change.was).toEqual(held.get(change.seq) ?? []);
        if (change.events.length > 0) held.set(change.seq, change.events);
        else held.delete(change.seq);
      }
    }
    const seqs = timeline.effectiveEntries.map(({ seq }) => seq);
    expect([...held.keys()].sort()).toEqual(seqs.toSorted());
    expect(seqs.map((seq) => bare(held.get(seq)!))).toMatchObject(
      timeline.effectiveEntries.map(({ events }) => bare(events)),
    );
  }
});

test('many live feeds each get their own entries, as they come, and end with their signal', async () => {
  await world.goOn(100);
  const watched = world.scribes.slice(-3).flatMap((scribe) => [scribe, scribe, scribe]);
  const seen = watched.map((): string[] => []);
  const feeds = feedsOf(world.keeper);
  const reading = watched.map(async ({ id }, at) => {
    for await (const message of await feeds.live(id, REFEREE, '0', stop.signal)) seen[at]!.push(message.id);
  });
  await world.goOn(100);
  const wanted = watched.map(({ timeline }) => timeline.entries.slice(1).map(({ seq }) => String(seq)));
  while (seen.flat().length < wanted.flat().length) await new Promise((resolve) => setTimeout(resolve, 10));
  stop.abort();
  await Promise.all(reading);
  expect(seen).toEqual(wanted);
});
