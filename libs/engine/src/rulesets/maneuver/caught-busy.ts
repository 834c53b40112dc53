import { option } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import { isHelpless, isUp } from '../../state/combatant-status.js';
import type { ExtraDice } from './extra-dice.js';
import { meleesOf, membersIn } from './melee.js';
import type { ManeuverCombat, ManeuverCombatant, Melee } from './state.js';

export const M8 = rule(
  'M8',
  '**Caught busy.** A side that closed or charged on an occupied side gets one bonus die. † A side is occupied ' +
    'if none of its members in that melee closed or charged into it, and more than half of them are helpless or ' +
    'declared something other than `hold`, `readySpear` or `command`. † A side in several melees gets at most one ' +
    'such die of each kind. Option `occupied` (`bonus`, `penalty`, `both`): `penalty` gives the occupied side ' +
    'one penalty die instead.',
);

export const occupied = option(
  'occupied',
  M8,
  ['bonus', 'penalty', 'both'],
  'Whether catching a side busy gives a bonus die to those who closed, a penalty die to the busy side, or both.',
);

const READY = ['hold', 'readySpear', 'command'];

const isBusy = (one: ManeuverCombatant): boolean => isHelpless(one) || !READY.includes(one.declared?.action ?? 'hold');

function isOccupied(combat: ManeuverCombat, melee: Melee, side: string): boolean {
  if (melee.closing.includes(side)) return false;
  const members = membersIn(combat, melee).filter((one) => one.side === side && isUp(one));
  return members.filter(isBusy).length > members.length / 2;
}

/** The dice that a side gets for catching others busy or being caught so, in all its melees together. */
export function busyDice(combat: ManeuverCombat, side: string): ExtraDice {
  const mode = occupied.of(combat);
  const own = meleesOf(combat, side);
  const catchesIn = (melee: Melee): boolean =>
    melee.sides.some((other) => other !== side && isOccupied(combat, melee, other));
  const catches = mode !== 'penalty' && own.some(catchesIn);
  const isCaught = mode !== 'bonus' && own.some((melee) => isOccupied(combat, melee, side));
  return { bonus: Number(catches), penalty: Number(isCaught) };
}
