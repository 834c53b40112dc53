// A combat carries its rules, and `verify` decides by those.
import canonicalize from 'canonicalize';
import { verifyFile } from '#combats';
import { RULESETS, rulesetDocumentSchema } from '#engine';
import { sha256 } from '#event-store';
import { useService } from '../support/service.js';
import { check } from './stranger.js';

const service = useService();

const fight = (options = {}) => ({
  ruleset: 'phased',
  dice: 'table',
  options,
  sides: [
    { id: 'party', combatants: [{ id: 'mira', hp: 9, ac: 10, spells: [{ id: 'sleep' }] }] },
    { id: 'orcs', combatants: [{ id: 'orc', hp: 9, ac: 12, attackBonus: 1, weapons: ['bow'] }] },
  ],
  commands: [
    { type: 'declare', actor: 'mira', action: 'cast' },
    { type: 'rollInitiative', dice: { party: 1, orcs: 6 } },
    { type: 'shoot', actor: 'orc', target: 'mira', dice: { attack: 2, keepSpell: 4 } },
  ],
});

async function record(options?: object) {
  const { id, state } = (await service.call('POST', '/combats', fight(options))).body;
  return { id, state, file: (await service.call('GET', `/combats/${id}/export`)).text };
}

/** The file with its entries changed, and every hash made to fit. */
function rewritten(file: string, change: (entries: any[]) => unknown) {
  const entries = file
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  change(entries);
  let prev: string | null = null;
  const lines = entries.map(({ hash: _, ...entry }) => {
    const text: string = canonicalize({ ...entry, prev })!;
    prev = sha256(text);
    return `${text.slice(0, -1)},"hash":"${prev}"}\n`;
  });
  return lines.join('');
}

const rulesIn = (entries: any[]) => entries[0].events[0].data.rules;

test.each(RULESETS)(
  'the shipped document of $id is valid, and gives a default to every option',
  ({ document, options }) => {
    expect(rulesetDocumentSchema.parse(document)).toEqual(document);
    const byClauses = [
      ...(document.ownOptions ?? []).map(({ id }) => id),
      ...(document.initiative ? ['initiativeDie'] : []),
    ];
    expect([...Object.keys(document.options), ...byClauses].sort()).toEqual(options.map(({ id }) => id).sort());
  },
);

test('a fight under the shipped rules stores them whole, and no sentence', async () => {
  const { id, state, file } = await record();
  expect(state.combatants[0].slots).toEqual({ sleep: 0 });
  expect((await service.call('GET', `/combats/${id}/rules`)).body).toEqual(RULESETS[0]!.document);
  expect(await verifyFile(file)).toMatchObject({ ok: true, rules: { id: 'phased', shipped: true, differences: [] } });
  expect(file).not.toMatch(/"(why|purpose|detail|text)"|attack bonus|Unnamed/);
  expect(check(file).bad).toBe(null);
});

test('a changed number is played, and the rules, the verdict, the replay and the explanation say so', async () => {
  const { id, state, file } = await record({ KeepSpellOn: '4' });
  const get = async (path: string) => (await service.call('GET', `/combats/${id}/${path}`)).body;
  expect(state.combatants[0].slots).toEqual({ sleep: 1 });
  expect((await get('rules')).options.keepSpellOn).toBe(4);
  const rules = { shipped: false, differences: [{ path: 'options.keepSpellOn', played: 4, shipped: 5 }] };
  const verdict = await verifyFile(file);
  expect(verdict).toMatchObject({ ok: true, rules });
  expect(verdict.notes[0]).toBe('The rules differ from the shipped phased: keepSpellOn is 4, not 5.');
  expect((await get('replay')).rules).toMatchObject(rules);
  expect((await get('explain/3')).text).toContain('In this combat, keepSpellOn is 4 (P11).');
});

test('a number out of its range is refused', async () => {
  const { status, body } = await service.call('POST', '/combats', fight({ keepSpellOn: 2.5 }));
  expect([status, body.detail]).toEqual([400, 'The option keepSpellOn takes a whole number from 1 to 7.']);
});

test('a rewritten document that changes no outcome passes, but is named', async () => {
  const forged = rewritten((await record()).file, (entries) => (rulesIn(entries).weapons[0].size = 'huge'));
  expect(await verifyFile(forged)).toMatchObject({ ok: true, rules: { differences: [{ path: 'weapons.dagger' }] } });
});

test('a changed number is named under another id too', async () => {
  const forged = rewritten((await record({ keepSpellOn: 6 })).file, ([{ command, events }]) => {
    command.ruleset = events[0].data.ruleset = events[0].data.rules.id = 'ours';
  });
  expect((await verifyFile(forged)).notes[0]).toMatch(/table's own.* keepSpellOn is 6, not 5/);
});

test.each<[string, (entries: any[]) => unknown, number, string]>([
  ['no document', (entries) => delete entries[0].events[0].data.rules, 0, 'outcome'],
  ['an unknown procedure', (entries) => (rulesIn(entries).procedure = 'chess'), 0, 'outcome'],
  ['an unknown key', (entries) => (rulesIn(entries).script = 'win()'), 0, 'outcome'],
  ['a missing table', (entries) => (rulesIn(entries).tables = {}), 0, 'outcome'],
  ['phases out of order', (entries) => rulesIn(entries).phases.reverse(), 0, 'outcome'],
  ['an impossible option', (entries) => (rulesIn(entries).options.initiativeDie = 0), 0, 'outcome'],
  ['another id than its command names', (entries) => (rulesIn(entries).id = 'basic'), 0, 'outcome'],
  ['a later edition', (entries) => (rulesIn(entries).edition += 1), 0, 'newer'],
  ['a rules number', (entries) => (entries[2].rules = 1), 2, 'unreadable'],
  ['an entry passed off as format 1', (entries) => Object.assign(entries[2], { format: 1, rules: 1 }), 2, 'chain'],
  [
    'a threshold under which a roll reads otherwise',
    (entries) => (rulesIn(entries).options.keepSpellOn = entries[0].events[0].data.options.keepSpellOn = 4),
    3,
    'outcome',
  ],
  ["an edited modifier's code", (entries) => (entries[3].events[0].data.modifiers[0].code = 'readied'), 3, 'outcome'],
])('a log of format 2 with %s is refused', async (_, change, seq, kind) => {
  const forged = rewritten((await record()).file, change);
  expect(await verifyFile(forged)).toMatchObject({ ok: false, problems: [{ seq, kind }] });
});
