import { dueCommands } from '../combatants/due.js';
import { isBroken } from '../combatants/morale.js';
import type { AnyCommand, CommandOf } from '../commands/commands.js';
import type { Combatant } from '../state/combat-state.js';
import { isHelpless, isUp } from '../state/combatant-status.js';
import { idsOf, membersOf } from '../state/lookup.js';
import type { Combat } from '../state/ruleset.js';

/** The command that comes before anyone's turn, for these actors or for all: what is due, then the flight of the broken. */
export function commandBeforeTurns(combat: Combat, actors?: ReadonlySet<string>): AnyCommand | undefined {
  const { combatants } = combat;
  if (combat.morale.size === 0 && combatants.every(({ conditions }) => conditions.length === 0)) return undefined;
  const isPlayed = ({ id }: Combatant): boolean => actors?.has(id) ?? true;
  const due = dueCommands(combat).find(({ actor }) => membersOf(combat, actor).some(isPlayed));
  if (due) return due;
  const fleeing = combatants.filter((one) => isPlayed(one) && isUp(one) && !isHelpless(one) && isBroken(one));
  const flight: CommandOf<'leave'> = { type: 'leave', actor: idsOf(fleeing), reason: 'fled' };
  return fleeing.length > 0 ? flight : undefined;
}
