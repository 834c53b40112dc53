import { ALREADY_ENDED } from '../actions/ending.js';
import type { AnyCommand } from '../commands/commands.js';
import { CommandDice } from '../dice/command-dice.js';
import type { Draw, Roller } from '../dice/rolls.js';
import { catchRefusal, type Refusal, refuse, reject } from '../rules/refusal.js';
import type { GameEvent } from '../state/game-event.js';
import type { Action, Combat, Decision } from '../state/ruleset.js';
import { inWords } from '../text/wording.js';
import { updateTurns } from '../turns/steps.js';
import { bindDice } from './bind-dice.js';
import { bindIds } from './bind-ids.js';
import { CommandDecision } from './command-decision.js';

/** What deciding a command needs besides the state: its seq and its dice. */
export interface DecisionContext {
  /** The entry that the command will be. */
  readonly seq: number;
  readonly roller: Roller;
  /** The dice that the server threw for this entry before a correction. They are used again. */
  readonly held?: readonly Draw[];
  /** Whether an unknown id is in the combat at another time, or was before a correction. A roll for it is ignored. */
  readonly isAbsent?: (id: string) => boolean;
}

export interface Outcome {
  readonly combat: Combat;
  /** Empty if the command changes nothing. */
  readonly events: readonly GameEvent[];
  /** The dice that the server threw for the first time. */
  readonly drawn: readonly Draw[];
}

export type DecisionResult<C extends AnyCommand = AnyCommand> =
  (Outcome & { readonly command: C }) | { readonly refusal: Refusal };

export function actionFor({ ruleset }: Combat, { type }: AnyCommand): Action {
  const known = (): string => inWords([...ruleset.actions.keys()].sort());
  return (
    ruleset.actions.get(type) ?? reject('type', `The ruleset ${ruleset.id} has no command ${type}. It has ${known()}.`)
  );
}

/** Carries out a command of the tactics inside a decision under way. It has proper ids and brings no dice. */
export function perform(decision: Decision, command: AnyCommand): void {
  const action = actionFor(decision.combat, command);
  if (action.objections) decision.enforce(action.objections(decision.combat, command));
  action.execute(decision, command);
  updateTurns(decision);
}

/**
 * The decider: the events that a command leads to, or why it is refused. It is pure, given its dice. The `command` in
 * the result has its ids spelled as they were first given.
 */
export function decide<C extends AnyCommand>(
  combat: Combat,
  typed: C,
  { seq, roller, held, isAbsent }: DecisionContext,
  using?: Action,
): DecisionResult<C> {
  return catchRefusal(() => {
    if (combat.ended) refuse(ALREADY_ENDED);
    const action = using ?? actionFor(combat, typed);
    const commandDice = new CommandDice(roller, combat.dice === 'table', held);
    commandDice.follow(combat.sideDice, typed.playing);
    const decision = new CommandDecision(combat, seq, commandDice, typed.override);
    let command = bindIds(combat, typed);
    if (action.objections) decision.enforce(action.objections(combat, command));
    if (command.dice) {
      const dice = bindDice(combat, command, action.rolls?.(combat, command) ?? [], isAbsent);
      command = { ...command, dice };
      commandDice.bring(dice);
    }
    action.execute(decision, command);
    commandDice.checkNeeds();
    updateTurns(decision);
    return { combat: decision.combat, events: decision.events, drawn: commandDice.drawn, command };
  });
}
