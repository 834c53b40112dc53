// The corpus and its forgeries, checked by a service whose shipped rules have changed.
import { startService } from '../support/service.js';
import { describeCorpus, RECORDED, useCorpus } from './corpus.js';
import { describeForgeries } from './forgeries.js';

const env = { NODE_OPTIONS: `--import=${new URL('change-shipped-rules.js', import.meta.url).href}` };
const corpus = useCorpus((options) => startService({ ...options, env }));

const sides = [
  { id: 'party', combatants: [{ id: 'aldo', hp: 9, ac: 12, level: 2, attackBonus: 1 }] },
  { id: 'orcs', combatants: [{ id: 'orc', hp: 9, ac: 12 }] },
];

test('new fights are played under the changed rules', async () => {
  const { call } = corpus.empty;
  const commands = [
    { type: 'rollInitiative', dice: { party: 6, orcs: 1 } },
    { type: 'advance', to: 'melee' },
    { type: 'attack', actor: 'aldo', target: 'orc' },
  ];
  const { id, events } = (await call('POST', '/combats', { ruleset: 'phased', sides, commands })).body;
  expect(events.find(({ type }: any) => type === 'MeleeAttackMade').text).toContain('+1 skill at arms');
  const rules = (await call('GET', `/combats/${id}/rules`)).body;
  expect(rules.options).toMatchObject({ fumbles: false, keepSpellOn: 2 });
  expect(rules.phases[1].id).toBe('parley');
  expect((await call('GET', `/combats/${id}/verify`)).body).toMatchObject({ ok: true, rules: { shipped: true } });

  const { state } = (await call('POST', '/combats', { ruleset: 'segments', sides })).body;
  expect(state.combatants.map(({ segments }: any) => segments)).toEqual([4, 2]);
});

test('an old log says how its rules differ from those that are now shipped', async () => {
  const { id } = RECORDED.combats.find(({ title }) => title.startsWith('a duel under phased'));
  const { rules, notes } = (await corpus.stored.call('GET', `/combats/${id}/verify`)).body;
  expect(rules.differences.map(({ path }: any) => path)).toEqual(['phases', 'phases.parley', 'options.keepSpellOn']);
  expect(notes[0]).toContain('keepSpellOn is 5, not 2');
  const replay = await corpus.stored.call('GET', `/combats/${id}/replay`, undefined, { accept: 'text/markdown' });
  expect(replay.text).toContain('keepSpellOn is 5, not 2');
});

describeCorpus(corpus);
describeForgeries(corpus.empty);
