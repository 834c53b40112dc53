import { Matches } from 'class-validator';
import { COMMAND_DEFINITIONS, readCommands } from './commands/read-commands.js';
import { Optional, readInput, Required } from './validation/input-class.js';
import { readFight } from './fights/fight-input.js';
import { is } from './index.js';

const refusal = (read) => {
  try {
    read();
  } catch (problem: any) {
    return { status: problem.status, detail: problem.message, paths: problem.extras.errors.map((e) => e.path) };
  }
  throw new Error('It was accepted.');
};
const fightOf = (combatant) => ({ ruleset: 'phased', sides: [{ id: 'party', combatants: [combatant] }] });
const combatant = (fields) => readFight(fightOf({ id: 'aldo', hp: 5, ...fields })).sides[0]!.combatants[0];

describe('a fight', () => {
  it('is read as people type it', () => {
    const typed = {
      Ruleset: 'phased',
      DICE: 'Table',
      name: null,
      seed: 12,
      options: { naturals: 'Yes', lowHitDice: '2', interruptOn: 'hit' },
      sides: { id: 1, combatants: { id: ' Éowyn ', HP: '7', attack_bonus: '+1', level: '½', weapons: 'Sword' } },
    };
    expect(readFight(typed)).toStrictEqual({
      ruleset: 'phased',
      dice: 'table',
      seed: '12',
      options: { naturals: true, lowHitDice: 2, interruptOn: 'hit' },
      sides: [{ id: '1', combatants: [{ id: 'Éowyn', hp: 7, attackBonus: 1, level: 0.5, weapons: ['Sword'] }] }],
    });
  });

  it('has its dice in their plain form', () => {
    expect(combatant({ hp: '1D6 + 2', weapons: [{ id: 'maul', damage: 'd8' }], spells: ['sleep'] })).toMatchObject({
      hp: '1d6+2',
      weapons: [{ damage: '1d8' }],
      spells: [{ id: 'sleep' }],
    });
  });

  it('may have someone who starts down', () => {
    expect(combatant({ hp: -1, maxHp: 8 })).toMatchObject({ hp: -1 });
  });

  it.each([
    [{ hp: undefined }, 'hp', 'is missing'],
    [{ hp: 0 }, 'hp', 'at least 1'],
    [{ hp: '1.000' }, 'hp', 'whole number'],
    [{ hp: '1001d6' }, 'hp', 'at most 1000 dice'],
    [{ ac: 1.5 }, 'ac', 'whole number'],
    [{ level: '1½' }, 'level', 'a number'],
    [{ id: 'a\u001b[2J' }, 'id', 'control character'],
    [{ id: 'x'.repeat(65) }, 'id', 'too long'],
    [{ name: 'a\ud800' }, 'name', 'surrogate'],
    [{ atackBonus: 1 }, 'atackBonus', 'Did you mean "attackBonus"?'],
    [{ HP: 6 }, 'HP', 'given twice'],
    [{ weapons: 'sword, dagger' }, 'weapons', 'brackets'],
    [{ weapons: [{ id: 'x', size: 'hug' }] }, 'weapons.0.size', 'Did you mean "huge"?'],
  ])('is refused for %j', (fields, path, words) => {
    expect(refusal(() => combatant(fields))).toEqual({
      status: 400,
      detail: expect.stringContaining(words),
      paths: [`sides.0.combatants.0.${path}`],
    });
  });

  it('is too large with 501 combatants', () => {
    const sides = [{ id: 'horde', combatants: Array(501).fill({}) }];
    expect(refusal(() => readFight({ ruleset: 'phased', sides })).status).toBe(413);
  });
});

describe('commands', () => {
  it.each(Object.entries(COMMAND_DEFINITIONS))('the example of %s reads as itself', (type, { example }) => {
    expect(readCommands({ type, ...example })).toStrictEqual([{ type, ...example }]);
  });

  it('take their type in any spelling', () => {
    expect(readCommands([{ Type: 'Roll Initiative', note: '' }])).toStrictEqual([{ type: 'rollInitiative' }]);
  });

  it('keep any name in dice, and leave impossible rolls to the rules', () => {
    const [read] = readCommands(JSON.parse('{"type":"rollInitiative","dice":{"__proto__":"0","constructor":[-3]}}'));
    expect(JSON.stringify(read!.dice)).toBe('{"__proto__":0,"constructor":[-3]}');
  });

  it.each([
    [{ type: 'atack' }, 'type', 'Did you mean "attack"?'],
    [{ type: 'constructor' }, 'type', 'names no command'],
    [{}, 'type', 'is missing'],
    [{ type: 'note' }, 'note', 'is missing'],
    [{ type: 'end', override: 'no' }, 'override', 'Say why'],
    [{ type: 'end', note: 'x'.repeat(4001) }, 'note', '4000'],
    [[{ type: 'end' }, { type: 'end', dice: { roll: 1.5 } }], '1.dice.roll', 'whole number'],
    [{ type: 'insert', seq: 1, command: { type: 'undo' } }, 'command.type', 'can stand here'],
    [[], '', 'a list of 0'],
    [undefined, '', 'not empty'],
  ])('refuse %#: $1', (typed, path, words) => {
    expect(refusal(() => readCommands(typed))).toEqual({
      status: 400,
      detail: expect.stringContaining(words),
      paths: [path],
    });
  });

  it('are too many at 1,001', () => {
    expect(readCommands(Array(1000).fill({ type: 'advance' }))).toHaveLength(1000);
    expect(refusal(() => readCommands(Array(1001).fill({ type: 'advance' }))).status).toBe(413);
  });

  it('cannot be nested without end', () => {
    let command: object = { type: 'end' };
    for (let depth = 0; depth < 50_000; depth++) command = { type: 'amend', seq: 1, command };
    expect(refusal(() => readCommands(command)).detail).toContain('levels deep');
  });
});

describe('an input class', () => {
  class Search {
    @Matches(/^\d{4}$/, { message: 'must be a year.' }) @Required(is.id, 'The year.') year!: string;
    @Optional(is.whole(1, 100), 'How many.') limit: number = 20;
  }

  it('keeps its defaults', () => {
    expect(readInput(Search, { year: 1974 })).toStrictEqual({ year: '1974', limit: 20 });
  });

  it("is held to class-validator's own decorators", () => {
    expect(refusal(() => readInput(Search, { year: 'soon' })).detail).toBe('year must be a year.');
  });
});
