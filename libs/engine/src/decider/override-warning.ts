import { compact } from 'es-toolkit';
import type { AnyCommand } from '../commands/commands.js';
import { unrecordedDice } from '../dice/dice-source.js';
import type { Roller } from '../dice/rolls.js';
import type { Refusal } from '../rules/refusal.js';
import type { Combatant } from '../state/combat-state.js';
import { isAble } from '../state/combatant-status.js';
import { idOf } from '../state/lookup.js';
import type { Combat } from '../state/ruleset.js';
import { updateCombat } from '../state/updates.js';
import { skipStep } from '../turns/passing.js';
import { isNext, phaseOf } from '../turns/whose-turn.js';
import { CommandDecision } from './command-decision.js';
import { actionFor, decide, perform } from './decide.js';

/** Dice for trying a command out. They show nothing of the combat's own. */
const ONES: Roller = { source: 'sample', face: () => 1 };

/** The commands that are a round's action, where actions are not paid for in segments. */
const ACTIONS = ['attack', 'shoot', 'cast', 'holdSpell', 'other'];

/** The most steps that are looked ahead. */
const HORIZON = 200;

/** The number of steps of this round, from the open one on, in which a combatant would act if all passed. */
function turnsToCome(combat: Combat, round: number, id: string): number {
  const decision = new CommandDecision(combat, 0, unrecordedDice(ONES));
  let turns = 0;
  for (let steps = 0; steps < HORIZON && decision.combat.round === round; steps++) {
    const { closedBy } = phaseOf(decision.combat);
    if (closedBy) perform(decision, { type: closedBy });
    else {
      if (decision.combat.step.next.includes(id)) turns++;
      skipStep(decision);
    }
  }
  return turns;
}

function usesLaterAction(combat: Combat, command: AnyCommand, actor: Combatant): boolean {
  const isItsTurn = isNext(combat, actor) && !phaseOf(combat).closedBy;
  if (isItsTurn && actionFor(combat, command).choices?.(combat).length) return false;
  const onServerDice = updateCombat(combat, { dice: 'server', sideDice: new Map() });
  const tried = decide(onServerDice, { ...command, dice: undefined, override: 'trial' }, { seq: 0, roller: ONES });
  if ('refusal' in tried) return false;
  const { ruleset, round } = combat;
  if (ruleset.segmentsFor) return isAble(actor) && (ruleset.viewCombatant?.(combat, actor).segments ?? 0) > 0;
  if (!ACTIONS.includes(command.type)) return false;
  return turnsToCome(tried.combat, round, actor.id) < turnsToCome(combat, round, actor.id);
}

/** Adds to a refusal that an override would lift what that override would do that the referee may not expect. */
export function withOverrideWarning(combat: Combat, typed: AnyCommand, refusal: Refusal): Refusal {
  if (refusal.kind !== 'rule' || !refusal.overridable || typeof typed.actor !== 'string') return refusal;
  const actor = combat.combatants[combat.indexOf.get(idOf(combat, typed.actor, 'actor')) ?? -1];
  if (!actor || ['declare', 'pass'].includes(typed.type) || actionFor(combat, typed).anytime) return refusal;
  const { round, step } = combat;
  const nextRound = round > 1 && step.place === 0 && phaseOf(combat).closedBy !== undefined;
  const laterAction = usesLaterAction(combat, typed, actor);
  if (!nextRound && !laterAction) return refusal;
  const spent = combat.ruleset.segmentsFor ? 'at least one segment' : 'an action';
  const warning = compact([
    nextRound &&
      `Round ${round - 1} is over, so an override would fall into round ${round}; insert adds to the earlier one.`,
    laterAction && `An override would use up ${spent} that ${actor.name} would have later in round ${round}.`,
  ]).join(' ');
  const overrideWould = compact([
    nextRound && ('fallIntoNextRound' as const),
    laterAction && ('useLaterAction' as const),
  ]);
  return { ...refusal, detail: `${refusal.detail} ${warning}`, overrideWould, warning };
}
