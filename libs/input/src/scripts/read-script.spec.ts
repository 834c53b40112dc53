import fc from 'fast-check';
import { runs } from '../../../../test/support/runs.js';
import { invalid, Problem } from '../errors/problem.js';
import { readScript } from './read-script.js';

const SCRIPT = `ruleset: phased
sides:
  - id: party
    combatants:
      - &guard {id: 007, hp: 5, ac: 12}
      - {<<: *guard, id: vex}
commands:
  - {type: rollInitiative}
  - type: attack
    actor: vex
    Target: orc
`;

const meaning = (text) => ({ ...readScript(text), locate: undefined });

describe('a script', () => {
  it('keeps the spelling of ids, and merges anchors', () => {
    expect(readScript(SCRIPT).fight.sides[0]!.combatants).toEqual([
      { id: '007', hp: 5, ac: 12 },
      { id: 'vex', hp: 5, ac: 12 },
    ]);
  });

  it('reads the same from Windows, from a web page, between markers, and as JSON', () => {
    const { fight, commands } = readScript(SCRIPT);
    expect(meaning(`\uFEFF${SCRIPT.replaceAll('\n', '\r\n')}\r\n`)).toEqual(meaning(SCRIPT));
    expect(meaning(SCRIPT.replaceAll('  ', '\u00a0 ').replaceAll(': ', ':\u00a0'))).toEqual(meaning(SCRIPT));
    expect(meaning(SCRIPT.replace('hp: 5', 'hp: 5E+00'))).toEqual(meaning(SCRIPT));
    expect(meaning(`---\n${SCRIPT}---\n`)).toEqual(meaning(SCRIPT));
    expect(meaning(JSON.stringify({ ...fight, commands }, null, '\t'))).toEqual(meaning(SCRIPT));
  });

  it.each([
    [SCRIPT.replace('actor', 'actr'), /^Line 10: .*Did you mean "actor"/],
    [SCRIPT.replace('id: vex', 'id: vex, id: orc'), /^Line 6: "id" is given twice/],
    [SCRIPT.replace('    actor', '\tactor'), /^Line 10: This is not valid YAML/],
    [SCRIPT.replace('rollInitiative', 'note, note: wait, what'), /^Line 8: .*put that text in quotes/],
    [`${SCRIPT}---\n${SCRIPT}`, /^Line 13: A second document/],
    ['sides: &loop [*loop]', /^Line 1: No anchor/],
    ['['.repeat(500_000), /levels deep/],
    [`\`\`\`yaml\n${SCRIPT}\`\`\``, /^Line 1: ``` is not YAML/],
    ['\n'.repeat(400_000), /300000 words/],
    ['', /must be an object/],
  ])('names the line of mistake %#', (text, message) => {
    expect(() => readScript(text)).toThrow(message);
  });

  it.each([
    [new Problem(422, 'Not now.', { index: 1 }), 9],
    [invalid('1.target', 'Nobody.'), 11],
    [new Problem(400, 'Nobody.', { index: 1, errors: [{ path: 'target', message: 'Nobody.' }] }), 11],
    [invalid('sides.0.combatants.1.ac', 'Twice.'), 6],
  ])('names the line of later problem %#', (problem, line) => {
    expect(readScript(SCRIPT).locate(problem)).toMatchObject({
      message: `Line ${line}: ${problem.message}`,
      extras: { line },
    });
  });

  it('is read or refused as a problem, whatever is typed into it', () => {
    const tags = ['!!omap ', '!!pairs ', '!!set ', '!!binary ', '!!timestamp ', '!x ', '%YAML 1.1\n---\n'];
    const marks = fc.constantFrom(
      ...tags,
      '? ',
      ': ',
      '- ',
      '[a: 1]',
      '<<: ',
      '&a ',
      '*a',
      '*guard',
      '|',
      ...'[]{},\n"#~',
    );
    const edits = fc.array(
      fc.tuple(fc.constantFrom(...[...SCRIPT.matchAll(/^|(?<= )\S|$/gm)].map(({ index }) => index)), marks),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(edits, (edits) => {
        const text = edits.reduce((text, [at, mark]) => text.slice(0, at) + mark + text.slice(at), SCRIPT);
        try {
          expect(readScript(text).fight.sides).toHaveLength(1);
        } catch (error) {
          expect(error).toMatchObject({ status: 400, extras: { line: expect.any(Number) } });
        }
      }),
      { seed: 2, numRuns: runs(2000), examples: [[[[SCRIPT.indexOf('\n  - {type'), ' !!omap']]]] },
    );
  });

  it('refuses an alias bomb', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    expect(() => readScript(['a0: &a0 lol', ...levels].join('\n'))).toThrow(/aliases unfold/);
  });
});
