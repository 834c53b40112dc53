import { readFileSync } from 'node:fs';
import { readExport, REFEREE, toLine, verifyFile } from '#combats';
import { encodeEntry, sha256 } from '#event-store';
import { newKeeper, Recorded, sampleFight } from './records.js';
import * as stranger from './stranger.js';

let fight: Recorded;
let file: string;
let lines: string[];
let head: string;

beforeAll(async () => {
  fight = await sampleFight();
  file = await fight.exported();
  lines = file.trimEnd().split('\n');
  head = JSON.parse(lines.at(-1)!).hash;
});

const firstBad = async (altered: string[], given?: string) => (await verifyFile(altered.join('\n'), given)).problems[0];

/** The log with one entry changed, and every hash from there on made to fit. */
function forged(at: number, change: (entry: any) => unknown) {
  let prev: string | null = null;
  return lines.map((line, seq) => {
    const { hash, ...entry } = { ...JSON.parse(line), prev };
    if (seq === at) change(entry);
    const sealed = encodeEntry(entry);
    prev = sealed.hash;
    return toLine(sealed).trimEnd();
  });
}

/** The way to every number, truth value and text inside a value. */
const leaves = (value: any, path: string[] = []): string[][] =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => leaves(value[key], [...path, key]))
    : [path];

function nudge(root: any, path: string[]) {
  const holder = path.slice(0, -1).reduce((value, key) => value[key], root);
  const old = holder[path.at(-1)!];
  holder[path.at(-1)!] = typeof old === 'number' ? old + 1 : typeof old === 'boolean' ? !old : `${old}x`;
}

test('a sound log passes, stored and exported, with every server die proved', async () => {
  const dice = { checked: lines.flatMap((line) => JSON.parse(line).draws ?? []).length, unproved: 0 };
  expect(await verifyFile(file, head.toUpperCase())).toMatchObject({ ok: true, head, problems: [], dice });
  expect(await fight.keeper.combatExports.verify(fight.id)).toMatchObject({ ok: true, head, dice });
  expect(stranger.check(file, head)).toEqual({ bad: null, proved: dice.checked });
});

test('a file that went through Windows still verifies', async () => {
  const windows = `\uFEFF${lines.join('\r\n')}\r\n\r\n`;
  expect((await verifyFile(windows, head)).ok).toBe(true);
  expect(stranger.check(windows, head).bad).toBeNull();
});

test.each<[string, (at: number) => string[] | false]>([
  ['edited', (at) => lines.with(at, lines[at]!.replace('"referee"', '"player"'))],
  ['dropped', (at) => lines.toSpliced(at, 1)],
  ['repeated', (at) => at > 0 && lines.toSpliced(at, 0, lines[at - 1]!)],
  ['swapped', (at) => at + 1 < lines.length && lines.with(at, lines[at + 1]!).with(at + 1, lines[at]!)],
  ['cut off, with all after it', (at) => at > 0 && lines.slice(0, at)],
])('it names the place of a line that was %s, wherever that is', async (_, alter) => {
  for (const at of lines.keys()) {
    const altered = alter(at);
    if (!altered) continue;
    expect((await firstBad(altered, head))?.seq).toBe(at);
    expect(stranger.check(altered.join('\n'), head).bad).toBe(at);
  }
});

test('it names a line that is cut in the middle, or is no JSON', async () => {
  expect(await firstBad(lines.with(2, lines[2]!.slice(0, 90)))).toMatchObject({ line: 3, kind: 'unreadable' });
  expect(await firstBad([''])).toMatchObject({ seq: 0, kind: 'unreadable' });
});

test('it catches any forged part of an outcome or a die, with all hashes recomputed and no head', async () => {
  for (const [at, line] of lines.entries()) {
    const { events, draws, counter, step, reveal } = JSON.parse(line);
    const paths = leaves(
      JSON.parse(JSON.stringify({ events, draws, counter, step, reveal: reveal && { secret: reveal.secret } })),
    );
    for (const path of paths.filter((_, index) => paths.length < 60 || index % 5 === 0 || index > paths.length - 30)) {
      // The ruleset document's own texts bear on nothing. Any other change to it must fail or be named.
      const inRules = path[3] === 'rules';
      if (inRules && ['name', 'about'].includes(path.at(-1) as string)) continue;
      const { problems, rules } = await verifyFile(forged(at, (entry) => nudge(entry, path)).join('\n'));
      const caught = problems[0]?.seq === at || (inRules && rules?.shipped === false);
      if (!caught) throw new Error(`entry ${at}, ${path.join('.')}: ${JSON.stringify(problems)}`);
    }
  }
});

test('it catches a die that was forged together with its outcome', async () => {
  const at = lines.findIndex((line) => JSON.parse(line).command.type === 'roll');
  const altered = forged(at, ({ draws, events: [{ data }] }) => {
    const shift = (draws[0].face % 6) + 1 - draws[0].face;
    [draws[0].face, data.roll.faces[0], data.roll.value, data.total] = [
      draws[0].face,
      data.roll.faces[0],
      data.roll.value,
      data.total,
    ].map((n) => n + shift);
  });
  expect(await firstBad(altered)).toMatchObject({ seq: at, kind: 'dice' });
  expect(stranger.check(altered.join('\n')).bad).toBe(at);
});

test('an end that keeps its secret does not pass', async () => {
  const at = lines.findIndex((line) => JSON.parse(line).command.type === 'end');
  expect(await firstBad(forged(at, (entry) => delete entry.reveal))).toMatchObject({ seq: at, kind: 'dice' });
});

test('it takes no newer log for sound', async () => {
  expect(await firstBad(forged(1, (entry) => (entry.format = 3)))).toMatchObject({ kind: 'newer' });
});

test("the stranger's verifier needs only the page: its example, seeds, forks and the order after corrections", async () => {
  expect(readFileSync('test/disputes/stranger.ts', 'utf8').match(/from '.*'/g)).toEqual([
    "from 'node:crypto'",
    "from 'node:util'",
  ]);
  const faces = [0, 1, 2, 3, 4].map((n) => stranger.face('0'.repeat(64), n, 20));
  expect(readFileSync('docs/log-format.md', 'utf8')).toContain(`show ${faces.join(', ')}.`);
  expect(await fight.events()).toMatchObject(stranger.standingEvents(file));

  const seeded = await sampleFight({ seed: 'owlbear' });
  const fork = new Recorded(seeded.keeper, (await seeded.keeper.combatWriter.fork(seeded.id, { seq: 6 }, REFEREE)).id);
  await fork.send({ type: 'roll', roll: '4d6' }, { type: 'end' });
  expect(stranger.check(await seeded.exported()).proved).toBeGreaterThan(10);
  expect(stranger.check(await fork.exported())).toEqual({ bad: null, proved: 4 });
  expect(await verifyFile(await fork.exported())).toMatchObject({ ok: true, dice: { checked: 4 } });
});

describe('import', () => {
  test('a round trip keeps ids, hashes and state, and a second import adds nothing', async () => {
    const copy = new Recorded(newKeeper(), fight.id);
    expect(await copy.keeper.combatExports.import(lines.slice(0, 4).join('\n'))).toMatchObject({ added: 4 });
    expect(await copy.keeper.combatExports.import(file)).toEqual({
      id: fight.id,
      seq: lines.length - 1,
      head,
      added: lines.length - 4,
    });
    expect(await copy.keeper.combatExports.import(file)).toMatchObject({ added: 0 });
    expect([await copy.exported(), await copy.state()]).toEqual([file, await fight.state()]);
  });

  test('a damaged file is refused whole, naming the line', async () => {
    const keeper = newKeeper();
    await expect(keeper.combatExports.import(['', ...lines.toSpliced(5, 1)].join('\n'))).rejects.toMatchObject({
      status: 400,
      extras: { line: 7 },
    });
    expect(await keeper.store.head()).toBeNull();
  });

  test('an open combat can be played on under a new secret, and its old self then conflicts', async () => {
    const copy = new Recorded(newKeeper(), fight.id);
    await copy.keeper.combatExports.import(lines.slice(0, 4).join('\n'));
    await copy.send({ type: 'roll', roll: '2d6' }, { type: 'end' });
    expect(await verifyFile(await copy.exported())).toMatchObject({ ok: true, dice: { checked: 2, unproved: 10 } });
    await expect(copy.keeper.combatExports.import(file)).rejects.toMatchObject({ status: 409, extras: { line: 5 } });
  });
});

test('it refuses an entry that is hashed aright but not canonical, which a store could not give back', async () => {
  const text = (await readExport(file).next()).value.text.replace('{', '{ ');
  const found = await firstBad([toLine({ seq: 0, text, hash: sha256(text) })]);
  expect(found).toMatchObject({ kind: 'unreadable', detail: expect.stringContaining('RFC 8785') });
});
