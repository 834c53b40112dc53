import { type EventStore, openStore, encodeEntry, sha256, VersionConflict, UnknownPosition } from '#event-store';
import { SIZES, useStoreUrl } from './database/database.js';
import { entries, entry, follow, longLog, newStream, readEverything, sealedOf, temporaryFolders } from './support.js';

const newFolder = temporaryFolders();

const stores: [string, number][] = [
  ['SQLite', 0],
  ...SIZES.map((size): [string, number] => [`EventStoreDB, ${size} node(s)`, size]),
];

describe.each(stores)('the store contract on %s', (_name, size) => {
  const url = size > 0 ? useStoreUrl(size) : () => undefined;
  const data = newFolder();
  let store: EventStore;
  let other: EventStore;
  let stream: string;

  beforeEach(async () => {
    store = await openStore({ data, store: url() });
    other = await openStore({ data, store: url() });
    stream = newStream();
  });
  afterEach(() => Promise.all([store.close(), other.close()]));

  it('answers a ping, and has nothing in a stream that was never written', async () => {
    await store.ping();
    expect(await store.read(stream)).toEqual([]);
    expect(await store.read(stream, 5)).toEqual([]);
  });

  it('gives back every text byte for byte', async () => {
    const awkward = JSON.parse('{"__proto__":{"a":1},"constructor":2,"10":1,"9":2,"toJSON":3,"":null}');
    const data = { ...awkward, text: 'Ærø 竜 🐉 \u0000 \u2028 " \\', numbers: [1e21, 1e-7, 0.1, -5], empty: [{}, []] };
    const sealed = encodeEntry({ seq: 0, command: data, events: [{ type: 'Noted', data }, { type: 'Bare' }] } as any);
    await store.append(stream, [sealed]);
    expect(await other.read(stream)).toEqual([sealed]);
    expect(sha256((await other.read(stream))[0]!.text)).toBe(sealed.hash);
  });

  it('reads from any entry, up to a limit', async () => {
    const log = entries(0, 400);
    await store.append(stream, log.slice(0, 1));
    await store.append(stream, log.slice(1));
    for (const reader of [store, other]) {
      expect(await reader.read(stream, 250, 3)).toEqual(log.slice(250, 253));
      expect(await reader.read(stream, 7, 1)).toEqual([log[7]]);
      expect(await reader.read(stream, 398)).toEqual(log.slice(398));
      expect(await reader.read(stream, 400)).toEqual([]);
      expect(await reader.read(stream, 0, 0)).toEqual([]);
      expect(await reader.read(stream)).toEqual(log);
    }
  });

  it('lets instances take turns on a stream without reading it first', async () => {
    for (let seq = 0; seq < 6; seq++) await (seq % 2 ? other : store).append(stream, [entry(seq)]);
    expect(await store.read(stream)).toEqual(entries(0, 6));
  });

  it('stores nothing of an append whose first seq is taken or leaves a gap', async () => {
    await expect(store.append(stream, [entry(1)])).rejects.toThrow(VersionConflict);
    await store.append(stream, entries(0, 2));
    await expect(other.append(stream, entries(0, 4, 'late'))).rejects.toThrow(VersionConflict);
    await expect(other.append(stream, entries(1, 4, 'late'))).rejects.toThrow(VersionConflict);
    await expect(other.append(stream, [entry(3)])).rejects.toThrow(VersionConflict);
    expect(await store.read(stream)).toEqual(entries(0, 2));
  });

  it('acknowledges one of several writers, even when their entries are equal', async () => {
    const results = await Promise.allSettled([store, other, store, other].map((to) => to.append(stream, [entry(0)])));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    for (const result of results)
      if (result.status === 'rejected') expect(result.reason).toBeInstanceOf(VersionConflict);
    expect(await store.read(stream)).toEqual([entry(0)]);
  });

  it('lets appends made together succeed or fail alone', async () => {
    const second = newStream();
    const appends = [
      store.append(stream, [entry(0)]),
      store.append(newStream(), [entry(4)]),
      store.append(second, [entry(0)]),
    ];
    expect((await Promise.allSettled(appends)).map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
      'fulfilled',
    ]);
    expect(await other.read(second)).toEqual([entry(0)]);
  });

  it('reads all streams in the order of writing, in pages that end at the head', async () => {
    const start = await store.head();
    const secret = stream.replace('combat', 'secret');
    await store.append(secret, [entry(0)]);
    await other.append(stream, entries(0, 2));
    await store.append(secret, [entry(1)]);
    const all = await readEverything(other, start, 1);
    expect(all.map((each) => `${each.stream} ${each.seq}`)).toEqual([
      `${secret} 0`,
      `${stream} 0`,
      `${stream} 1`,
      `${secret} 1`,
    ]);
    expect(sealedOf(all, stream)).toEqual(entries(0, 2));
    const head = (await store.head())!;
    expect(head).toBe(all[3]!.position);
    expect(encodeURIComponent(head)).toBe(head);
    expect(store.share(all[0]!.position, head)).toBeLessThan(1);
    expect(store.share(head, head)).toBe(1);
  });

  it('refuses a position that it never gave', async () => {
    await store.append(stream, [entry(0)]);
    const head = (await store.head())!;
    for (const position of ['', 'soon', '-1', '9'.repeat(40), `9${head}`, `${head.slice(0, -8)}00000000`]) {
      await expect(store.readAll(position, 1)).rejects.toThrow(UnknownPosition);
      await expect(follow(store, position).done).rejects.toThrow(UnknownPosition);
    }
  });

  it('gives subscribers the past, and then what any instance appends, once each', async () => {
    const start = await store.head();
    await store.append(stream, entries(0, 300));
    const followers = Array.from({ length: 20 }, () => follow(store, start));
    for (let seq = 300; seq < 320; seq++) await (seq % 2 ? other : store).append(stream, [entry(seq)]);
    const log = entries(0, 320);
    for (const follower of followers) expect(await follower.finish(stream, 320)).toEqual(log);
    const resumed = follow(other, followers[0]!.seen[309]!.position);
    expect(await resumed.finish(stream, 10)).toEqual(log.slice(310));
  });

  it('ends its subscriptions when it closes', async () => {
    const follower = follow(store, await store.head());
    await other.append(stream, [entry(0)]);
    await store.close();
    await expect(follower.done).resolves.toBeUndefined();
  });

  it('takes a long log, and a large entry, in one append each', async () => {
    const start = await store.head();
    const follower = follow(other, start);
    const log = [...longLog(), entry(40, 'x'.repeat(20_000), 60), entry(41)];
    await store.append(stream, log.slice(0, 40));
    await other.append(stream, log.slice(40, 41));
    await store.append(stream, log.slice(41));
    expect(await other.read(stream, 17, 2)).toEqual(log.slice(17, 19));
    expect(await other.read(stream)).toEqual(log);
    expect(await follower.finish(stream, 42)).toEqual(log);
    expect(await readEverything(store, start, 15)).toEqual(follower.seen);
  });
});
