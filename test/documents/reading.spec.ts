import { checkRulesetText } from '#combats';
import { compileUntrusted, format1Document, RULESETS, summarizeRules } from '#engine';
import { readRulesetText, rulesetAsYaml } from '#input';
import { rulesetOf } from './support.js';

const OWN = 'initiative: {}\n';

test.each<[string, number, string]>([
  ['extends: basic\ninitative: {}', 2, 'Did you mean "initiative"?'],
  ['extends: basic\ninitiative:\n  by: side\n  ties: rerol', 4, 'Did you mean "reroll"?'],
  ['extends: basik', 1, 'Did you mean "basic"?'],
  ['extends: basic\noptions:\n  naturals: true\n  slowWeapon: false', 4, 'Did you mean "slowWeapons"?'],
  ['extends: basic\nmodifiers:\n  - {to: attack, add: 1}\n  - {to: attack, add: levle}', 4, 'Did you mean "level"?'],
  ['extends: basic\nmodifiers:\n  - {to: attack, add: 1, when: {weapon: crosbow}}', 3, 'Did you mean "crossbow"?'],
  ['extends: basic\nmodifiers:\n  - {to: save, add: 1, when: {roll: 20}}', 3, 'not known at the moment'],
  ['extends: basic\nmodifiers: [{to: attack}]', 2, 'does nothing'],
  ['extends: basic\nwithout: [B8]', 2, 'cannot be taken out'],
  ['extends: basic\ndamage: {dice: lots}', 2, 'dice such as 1d6'],
  ['extends: basic\nnotes: [{rule: C4, text: Mine.}]', 2, 'Use an ID such as H1'],
  ['extends: basic\nname: "a\\u001b[2J"', 2, 'control characters'],
  ['extends: phased\nround: [{id: turn}]', 2, 'whose rounds are code'],
  ['extends: basic\nround: [\n', 3, 'not valid YAML'],
  [`${OWN}declare: {}\nround: [{id: turn}]\ninterrupt: {slot: kept}`, 4, 'interrupt.when is missing'],
  [`${OWN}round: [turn]`, 2, 'an object with `id`'],
  [`${OWN}round: [{id: turn}]\nmodifiers: [{to: initiative, add: castingTime}]`, 3, 'nothing is declared'],
  ['name: Ours', 1, 'round is missing'],
  [`${OWN}round:\n  - {id: turn}\n  - {id: Turn}`, 4, 'Give each its own'],
  [`${OWN}round: [{id: walk, allow: move}]`, 2, 'would stick'],
  [`${OWN}round:\n  - {id: turn}\n  - {repeat: true, phases: [{id: walk, allow: move}]}`, 4, 'would loop'],
  [`${OWN}actions: {costs: {attack: 0}}\nround: [{id: turn}]`, 3, 'would loop'],
  [`${OWN}actions: {costs: {cast: 2}}\nround: [{id: turn}]`, 3, 'nobody could pay'],
  [`${OWN}declare: {binding: cast}\nround: [{id: turn, allow: attack}]`, 2, 'is stuck'],
  ['initiative: {dice: none, ties: reroll}\nround: [{id: turn}]', 1, 'would loop'],
  ['round: [{id: all, order: open}, {id: more, order: any}]', 1, 'would stick'],
  [`extends: basic\nabout: ${'long '.repeat(30_000)}`, 1, 'The limit is 100000'],
])('mistake %# names its line and its cause', (text, line, cause) => {
  const { ok, errors } = checkRulesetText(text);
  expect({ ok, error: errors[0] }).toMatchObject({
    ok: false,
    error: { line, message: expect.stringContaining(cause) },
  });
});

test('a document as people type it is the same as a clean one', () => {
  const typed =
    'Extends: Basic\nOptions: {Naturals: "False"}\nInitiative: {Ties: ReRoll}\nModifiers: {To: Attack, Add: +2, When: {Two Words: }}';
  const clean = {
    extends: 'basic',
    options: { naturals: false },
    initiative: { ties: 'reroll' },
    modifiers: [{ to: 'attack', add: 2, when: { weaponsHeld: 2 } }],
  };
  expect(readRulesetText(typed.replace('Two Words: ', 'weapons_held: "2"')).document).toEqual(
    rulesetOf(clean).document,
  );
});

test.each([
  ...RULESETS.map(({ document }) => document),
  ...['phased', 'maneuver', 'segments'].map((id) => format1Document(id)!),
])(
  'the document of $id, edition $edition, comes back the same from JSON and YAML, and counts as shipped',
  (document) => {
    expect(rulesetOf(JSON.parse(JSON.stringify(document))).document).toEqual(document);
    expect(readRulesetText(rulesetAsYaml(document)).document).toEqual(document);
    expect(summarizeRules(document)).toMatchObject({ shipped: true, differences: [] });
    expect(compileUntrusted(document)).not.toHaveProperty('refusal');
  },
);

test('under extends, one field of a clause may be given alone', () => {
  expect(rulesetOf({ extends: 'basic', interrupt: { slot: 'kept' } }).document.interrupt?.when).toContain('hit');
  expect(rulesetOf({ extends: 'individual', initiative: { every: 'round' } }).document.initiative?.by).toBe('group');
});

test('a log cannot bring a procedure that loops', () => {
  const { document } = rulesetOf({ extends: 'basic' });
  const looping = {
    ...document,
    round: [
      { id: 'turn', rule: 'B4' },
      { repeat: true, phases: [{ id: 'walk', rule: 'H1', allow: ['move'] }] },
    ],
  };
  expect(compileUntrusted(looping)).toMatchObject({ refusal: { detail: expect.stringContaining('would loop') } });
});

test("a rule's text follows its clause, and a verdict lists what differs", () => {
  const textOf = (document: object, id: string) => rulesetOf(document).rules.find((rule) => rule.id === id)!.text;
  expect(textOf({ extends: 'basic', options: { initiativeDie: 8 } }, 'B2')).toContain(
    'rolls a d8. The sides take a step each',
  );
  expect(textOf({ extends: 'basic', initiative: { ties: 'reroll' } }, 'B2')).toContain('Those who tie roll again');
  expect(textOf({ extends: 'basic', initiative: { ties: 'reroll', text: 'Roll off.' } }, 'B2')).toBe(
    '**Initiative.** Roll off.',
  );
  expect(textOf({ extends: 'advanced' }, 'C4')).toContain('`ac = 20 - descendingAc`');
  expect(textOf({ extends: 'segments', tables: { segments: { atLeast: 2 } } }, 'S1')).toContain(
    '{perLevel: 1, atLeast: 2}',
  );
  expect(RULESETS.flatMap(({ rules }) => rules).filter(({ text }) => /\{\w+\}/.test(text))).toEqual([]);
  expect(summarizeRules(rulesetOf({ extends: 'basic', initiative: { ties: 'reroll' } }).document).note).toBe(
    'The rules differ from the shipped basic: initiative.ties is reroll, not simultaneous.',
  );
});
