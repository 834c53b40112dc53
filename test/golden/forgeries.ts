// Forges logs of the corpus, with every hash made to fit, and declares the checks that they are refused.
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { exportOf, RECORDED, type Row, rowsOf, type Served, sha256, withDatabase } from './corpus.js';

/** Changes a log in place. */
type Forgery = (entries: any[]) => unknown;

const isBlow = ({ type }: any) => type === 'MeleeAttackMade';
/** The first attack of each duel is a hit with table dice. */
const hitIn = (entries: any[]) => entries.find(({ command }) => command.type === 'attack');
const attackIn = (entries: any[]) => hitIn(entries).events.find(isBlow).data;
const optionsIn = (entries: any[]) => entries[0].events[0].data.options;
const correctionIn = (entries: any[]) => entries.findLast(({ command }) => command.type === 'amend');

function editDamage(entries: any[]) {
  const { data } = hitIn(entries).events.find(({ type }: any) => type === 'DamageDealt');
  data.amount += 1;
  data.hp -= 1;
}

/** Changes a die of the server together with all that follows from it, so that only the secret tells. */
function editServerDie(entries: any[]) {
  const { draws, events } = entries.find(({ command }) => command.type === 'roll');
  const { data } = events[0];
  const shift = draws[0].face === 1 ? 1 : -1;
  draws[0].face += shift;
  data.roll.faces[0] += shift;
  data.roll.value += shift;
  data.total += shift;
}

function editTableDie(entries: any[]) {
  const attack = attackIn(entries);
  hitIn(entries).command.dice.attack = 2;
  attack.total += 2 - attack.roll.value;
  Object.assign(attack.roll, { faces: [2], value: 2 });
}

function editModifier(entries: any[]) {
  attackIn(entries).modifiers[0].value += 1;
  attackIn(entries).total += 1;
}

/** Each duel has a natural 20 that missed, which with `naturals` would have hit. */
function editOption(entries: any[]) {
  optionsIn(entries).naturals = true;
  entries[0].command.options = { naturals: true };
}

function reorder(entries: any[]) {
  const { data } = correctionIn(entries).events.at(-1);
  const [first, last] = data.runs[0];
  data.runs.splice(0, 1, [first + 1, first + 1], [first, first], [first + 2, last]);
}

const withVersion =
  (field: 'rules' | 'format', version: number, whole: boolean): Forgery =>
  (entries) => {
    editDamage(entries);
    for (const entry of whole ? entries : [hitIn(entries)]) entry[field] = version;
  };

const FORGERIES: [string, Forgery][] = [
  ['an edited damage figure', editDamage],
  ["a server's die edited with its outcome", editServerDie],
  ['a table die edited without its consequences', editTableDie],
  ['a hit called a miss', (entries) => (attackIn(entries).hit = false)],
  ["an edited modifier's value", editModifier],
  ["an edited modifier's wording", (entries) => (attackIn(entries).modifiers[0].why = 'blessing')],
  ["an option edited in entry 0's event", (entries) => (optionsIn(entries).naturals = true)],
  ['an option that format 1 never had', (entries) => (optionsIn(entries).morale = false)],
  ['an option edited in all of entry 0, under which a roll reads otherwise', editOption],
  ['an added event', (entries) => hitIn(entries).events.push(hitIn(entries).events.find(isBlow))],
  ['an added field of an event', (entries) => (attackIn(entries).critical = true)],
  [
    'a removed event',
    (entries) => (hitIn(entries).events = hitIn(entries).events.filter(({ type }: any) => type !== 'DamageDealt')),
  ],
  ['an edited command', (entries) => (hitIn(entries).command.target = 'orc-2')],
  ["an edited step's round", (entries) => (hitIn(entries).step.round += 1)],
  ["an edited step's place", (entries) => (hitIn(entries).step.place += 1)],
  ["an edited correction's order", reorder],
  ['a ruleset document planted in entry 0', (entries) => (entries[0].events[0].data.rules = { id: 'phased' })],
  [
    "a code planted beside a modifier's wording",
    (entries) => Object.assign(attackIn(entries).modifiers[0], { why: 'blessing', code: 'attackBonus' }),
  ],
  ['an event without data', (entries) => delete hitIn(entries).events[0].data],
  ['one entry passed off as format 2', (entries) => delete Object.assign(entries[1], { format: 2 }).rules],
  ['a changed rules number in one entry', (entries) => (hitIn(entries).rules = 2)],
  ['a changed rules number in every entry', (entries) => entries.forEach((entry) => (entry.rules = 2))],
];
for (const field of ['rules', 'format'] as const)
  for (const version of [0, 2, 99])
    for (const whole of [false, true]) {
      const title = `an edited figure under ${field} ${version} in ${whole ? 'every' : 'that'} entry`;
      FORGERIES.push([title, withVersion(field, version, whole)]);
    }

/** A copy of a combat under a new id, changed and chained anew. `from` is the first entry that was changed. */
function forge(original: string, title: string, change: Forgery) {
  const id = sha256(`${original} ${title}`).slice(0, 12);
  const honest = rowsOf(original);
  const entries = honest.map(({ text }) => JSON.parse(text));
  change(entries);
  const from = entries.findIndex((entry, seq) => canonicalize(entry) !== honest[seq]!.text);
  const rows: Row[] = [];
  for (const entry of entries) {
    const text = canonicalize({ ...entry, combat: id, prev: rows.at(-1)?.hash ?? null })!;
    rows.push({ seq: entry.seq, hash: sha256(text), text });
  }
  return { id, rows, from };
}

/** Writes a log straight into the store, as someone with access to its file could. */
function plant({ data }: Served, id: string, rows: Row[]) {
  withDatabase(join(data, 'log.db'), (database) => {
    const insert = database.prepare('insert into entries (stream, seq, hash, text) values (?, ?, ?, ?)');
    database.exec('begin immediate');
    for (const { seq, hash, text } of rows) insert.run(`combat-${id}`, seq, hash, text);
    database.exec('commit');
  });
}

export function describeForgeries(service: Served) {
  describe.each(['phased', 'maneuver', 'segments'])('a forged duel under %s', (ruleset) => {
    const duel = RECORDED.combats.find(({ title }) => title.startsWith(`a duel under ${ruleset}`));

    test('passes if nothing but its id and hashes is changed', async () => {
      const imported = forge(duel.id, 'imported', () => {});
      expect((await service.call('POST', '/combats/import', exportOf(imported.rows))).status).toBe(201);
      const { id, rows } = forge(duel.id, 'planted', () => {});
      plant(service, id, rows);
      expect((await service.call('GET', `/combats/${id}/verify`)).body).toMatchObject({ ok: true, problems: [] });
    });

    test.each(FORGERIES)('is refused by import and by verify for %s', async (title, change) => {
      const { id, rows, from } = forge(duel.id, title, change);
      expect(from).not.toBe(-1);
      expect((await service.call('POST', '/combats/import', exportOf(rows))).status).toBe(400);
      expect((await service.call('GET', `/combats/${id}/export`)).status).toBe(404);
      plant(service, id, rows);
      const { ok, problems } = (await service.call('GET', `/combats/${id}/verify`)).body;
      expect(ok).toBe(false);
      expect(problems[0].seq).toBeGreaterThanOrEqual(from);
    });
  });
}
