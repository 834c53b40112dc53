import type { TableDice, TableRoll } from '../commands/commands.js';
import { firmObjection, refuse } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import { rollOf } from './dice-source.js';
import { type Dice, formatDice } from './notation.js';
import type { Roll } from './rolls.js';

export const C8 = rule(
  'C8†',
  "**Dice.** A command may bring its rolls by name. A roll is a list of faces, or one number: the faces' sum, " +
    'or the kept die under M7 and M16; always without modifiers. An impossible roll is refused, needed or not. ' +
    'What the command does not bring, the server rolls (`dice: server`) or asks for (`dice: table`: refused, with ' +
    'the rolls now certain to be needed in `needs`). A roll that turns out not to be needed is stored and has no ' +
    'effect.',
);

export const isTableRoll = (given: TableDice[string]): given is TableRoll =>
  typeof given === 'number' || Array.isArray(given);

export const withoutModifier = (dice: Dice): string => formatDice({ ...dice, plus: 0 });

/** Reads a roll from the table, and refuses one that these dice cannot show. */
export function tableRoll(name: string, dice: Dice, given: TableRoll): Roll {
  const { count, sides, keep } = dice;
  const [least, most] = keep ? [1, sides] : [count, count * sides];
  const between = (value: number, low: number, high: number): boolean =>
    Number.isInteger(value) && value >= low && value <= high;
  if (typeof given !== 'number') {
    if (given.length === count && given.every((face) => between(face, 1, sides)))
      return rollOf(name, dice, given, 'table');
  } else if (between(given, least, most)) {
    if (count === 1) return rollOf(name, dice, [given], 'table');
    return { name, count, sides, ...(keep && { keep }), value: given, source: 'table' };
  }
  const list = count > 1 ? `, or a list of ${count} faces from 1 to ${sides}` : '';
  const shown = typeof given === 'number' ? given : `[${given.slice(0, 20).join(', ')}]`;
  const instead = `Give a number from ${least} to ${most}${list}, without modifiers.`;
  return refuse(firmObjection(C8, `${shown} cannot be rolled on ${withoutModifier(dice)} for ${name}`, instead));
}
