import type { AnyCommand } from '../commands/commands.js';
import { actionFor } from '../decider/decide.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import { isUp } from '../state/combatant-status.js';
import type { Action, Combat } from '../state/ruleset.js';

/** A declared target if one is still up; otherwise the sides pair off, so that a group spreads its blows. */
function pickEnemy(combat: Combat, actor: Combatant, action: Action, move: AnyCommand): Combatant | undefined {
  const legal = (one: Combatant): boolean => one.side !== actor.side && !action.targetObjection?.(combat, move, one);
  const declared = actor.declared?.targets
    ?.map((id) => combatantById(combat, id))
    .filter((one) => isUp(one) && legal(one));
  const standing = declared?.length ? declared : combat.combatants.filter((one) => isUp(one) && legal(one));
  const enemies = standing.length > 0 ? standing : combat.combatants.filter(legal);
  return enemies[actor.index % enemies.length];
}

/** The first candidate of the ruleset's tactics that the rules allow, with a target; or else a pass. */
export function chooseCommand(combat: Combat, actor: Combatant): AnyCommand {
  for (const move of combat.ruleset.tactics(combat, actor)) {
    const action = actionFor(combat, move);
    if (action.objections?.(combat, move).length) continue;
    const aims = action.aims?.(combat, move);
    if (aims === undefined || aims === 'any' || move.target !== undefined || move.targets !== undefined) return move;
    const enemy = pickEnemy(combat, actor, action, move);
    if (enemy) return Object.assign({}, move, aims === 'one' ? { target: enemy.id } : { targets: enemy.id });
  }
  return { type: 'pass', actor: actor.id };
}
