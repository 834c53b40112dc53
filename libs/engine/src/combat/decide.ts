import { bindDice, bindIds } from './binding.js';
import { CommandDice } from './cup.js';
import { ALREADY_ENDED } from './ending.js';
import type { GameEvent } from './fact.js';
import { Decision } from './play.js';
import { catchRefusal, type Refusal, refuse, reject } from './refusal.js';
import type { Draw, Roller } from './rolls.js';
import type { Action, AnyCommand } from './ruleset.js';
import { inWords } from './spelling.js';
import type { Combat } from './state.js';
import { updateTurns } from './steps.js';

/** The dice for one decision. */
export interface DecisionContext {
  /** The entry that the command will be. */
  readonly seq: number;
  readonly roller: Roller;
  /** What the server threw for this entry before. */
  readonly held?: readonly Draw[];
  /** Whether an id that is unknown here belongs to another time or version of the fight. A roll for it is spare. */
  readonly isAbsent?: (id: string) => boolean;
}

export interface Outcome {
  readonly combat: Combat;
  /** None if the command changes nothing. */
  readonly events: readonly GameEvent[];
  /** What the server threw anew. */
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

/** As `decide`, within a play under way, for a command of the tactics: its ids are bound, and it brings no dice. */
export function perform(play: Decision, command: AnyCommand): void {
  const action = actionFor(play.combat, command);
  if (action.objections) play.enforce(action.objections(play.combat, command));
  action.execute(play, command);
  updateTurns(play);
}

/** What a command leads to, or why it is refused. The answer's `command` has its ids spelled as they were first given. */
export function decide<C extends AnyCommand>(
  combat: Combat,
  typed: C,
  { seq, roller, held, isAbsent }: DecisionContext,
  using?: Action,
): DecisionResult<C> {
  return catchRefusal(() => {
    if (combat.ended) refuse(ALREADY_ENDED);
    const action = using ?? actionFor(combat, typed);
    const cup = new CommandDice(roller, combat.dice === 'table', held);
    const play = new Decision(combat, seq, cup, typed.override);
    let command = bindIds(combat, typed);
    if (action.objections) play.enforce(action.objections(combat, command));
    if (command.dice) {
      const dice = bindDice(combat, command, action.rolls?.(combat, command) ?? [], isAbsent);
      command = { ...command, dice };
      cup.bring(dice);
    }
    action.execute(play, command);
    cup.checkNeeds();
    updateTurns(play);
    return { combat: play.combat, events: play.events, drawn: cup.drawn, command };
  });
}
