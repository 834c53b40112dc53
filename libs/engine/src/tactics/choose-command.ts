import { nextBlow, routineOf } from '../combatants/routines.js';
import type { AnyCommand, Candidate } from '../commands/commands.js';
import { actionFor } from '../decider/decide.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import { isUp } from '../state/combatant-status.js';
import type { Action, Combat } from '../state/ruleset.js';

/** Whether someone's weapon or spell has made a combatant helpless. Tactics leave such an enemy for last. */
const isDisabled = ({ conditions }: Combatant): boolean =>
  conditions.some(({ helpless, by }) => helpless && by !== undefined);

/** A ruleset's candidates, with the blows of the actor's routine before any other attack or shot. */
function candidatesOf(combat: Combat, actor: Combatant): readonly Candidate[] {
  if (!actor.sheet.routine) return combat.ruleset.tactics(combat, actor);
  const blow = nextBlow(combat, actor);
  if (blow) return [{ ...blow }];
  return combat.ruleset.tactics(combat, actor).flatMap((move) => {
    const strikes = move.type === 'attack' || move.type === 'shoot';
    if (!strikes || (move.weapon !== undefined && move.weapon === actor.declared?.weapon)) return move;
    const blows = new Set(routineOf(combat, actor, move.type === 'attack' ? 'melee' : 'missile'));
    return [...[...blows].map((weapon) => ({ ...move, weapon })), move];
  });
}

/** A declared target if one is still up; otherwise the sides pair off, so that a group spreads its blows. */
function pickEnemy(combat: Combat, actor: Combatant, action: Action, move: AnyCommand): Combatant | undefined {
  const legal = (one: Combatant): boolean => one.side !== actor.side && !action.targetObjection?.(combat, move, one);
  const declared = actor.declared?.targets
    ?.map((id) => combatantById(combat, id))
    .filter((one) => isUp(one) && legal(one));
  const standing = declared?.length ? declared : combat.combatants.filter((one) => isUp(one) && legal(one));
  const dangerous =
    declared?.length || !standing.some(isDisabled) ? standing : standing.filter((one) => !isDisabled(one));
  const enemies = dangerous.length > 0 ? dangerous : standing.length > 0 ? standing : combat.combatants.filter(legal);
  return enemies[actor.index % enemies.length];
}

/** The first candidate of the ruleset's tactics that the rules allow, with a target; or else a pass. */
export function chooseCommand(combat: Combat, actor: Combatant): AnyCommand {
  for (const move of candidatesOf(combat, actor)) {
    const action = actionFor(combat, move);
    if (action.objections?.(combat, move).length) continue;
    const aims = action.aims?.(combat, move);
    if (aims === undefined || aims === 'any' || move.target !== undefined || move.targets !== undefined) return move;
    const enemy = pickEnemy(combat, actor, action, move);
    if (enemy) return Object.assign({}, move, aims === 'one' ? { target: enemy.id } : { targets: enemy.id });
  }
  return { type: 'pass', actor: actor.id };
}
