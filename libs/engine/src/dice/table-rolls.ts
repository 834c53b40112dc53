import { sum } from 'es-toolkit';
import type { TableDice, TableRoll } from '../commands/commands.js';
import { firmObjection, refuse } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import { diceFields, rollOf } from './dice-source.js';
import { type Dice, formatThrow, sidesOfEach } from './notation.js';
import type { Roll } from './rolls.js';

export const C8 = rule(
  'C8†',
  "**Dice.** A command may bring its rolls by name. A roll is a list of faces, or one number: the faces' sum, " +
    'or the kept die under M7 and M16; always without modifiers. A `0` on a d10 is 10, and `00` on percentile dice is 100. ' +
    'An impossible roll is refused, needed or not. ' +
    'What the command does not bring, the server rolls (`dice: server`) or asks for (`dice: table`: refused, with ' +
    'the rolls now certain to be needed in `needs`). A roll that turns out not to be needed is stored and has no ' +
    'effect.',
);

export const isTableRoll = (given: TableDice[string]): given is TableRoll =>
  typeof given === 'number' || Array.isArray(given);

/** The dice to ask the table for. `keep` stands apart where a rule, and not the notation, keeps one die. */
export const diceToThrow = (dice: Dice): { dice: string; keep?: Dice['keep'] } =>
  dice.keep && dice.kept === undefined ? { dice: formatThrow(dice), keep: dice.keep } : { dice: formatThrow(dice) };

/** A d10 is marked 0 for ten, and percentile dice show 00 for a hundred. */
const faceValue = (face: number, sides = 0): number => (face === 0 && (sides === 10 || sides === 100) ? sides : face);

const between = (value: number, low: number, high = 0): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

/** Reads a roll from the table, and refuses one that these dice cannot show. */
export function tableRoll(name: string, dice: Dice, given: TableRoll): Roll {
  const each = sidesOfEach(dice);
  const counted = dice.keep ? each.slice(0, dice.kept ?? 1) : each;
  const [least, most] = [counted.length, sum(counted)];
  if (typeof given !== 'number' || each.length === 1) {
    const faces = [given].flat().map((face, at) => faceValue(face, each[at]));
    if (faces.length === each.length && faces.every((face, at) => between(face, 1, each[at])))
      return rollOf(name, dice, faces, 'table');
  } else if (between(given, least, most)) return { name, ...diceFields(dice), value: given, source: 'table' };
  const range = dice.more ? 'in that order' : `from 1 to ${dice.sides}`;
  const list = each.length > 1 ? `, or a list of ${each.length} faces ${range}` : '';
  const shown = typeof given === 'number' ? given : `[${given.slice(0, 20).join(', ')}]`;
  const thrown = dice.count === 0 ? 'no dice' : formatThrow(dice);
  const instead = `Give a number from ${least} to ${most}${list}, without modifiers.`;
  return refuse(firmObjection(C8, `${shown} cannot be rolled on ${thrown} for ${name}`, instead));
}
