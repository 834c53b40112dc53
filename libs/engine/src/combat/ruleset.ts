import type { CommandBase, Selector } from './commands.js';
import type { AnyEventDefinition, GameEvent } from './fact.js';
import type { Dice } from './notation.js';
import type { Decision } from './play.js';
import type { Objection } from './refusal.js';
import type { Option, Rule } from './rule.js';
import type { Combat, Combatant, RulesetState } from './state.js';

/** Any command, as far as the common rules need to know it. */
export interface AnyCommand extends CommandBase {
  readonly actor?: Selector;
  readonly target?: string;
  readonly targets?: Selector;
}

/** A command that tactics would like to give. Its targets may be left for them to choose. */
export interface Candidate extends AnyCommand {
  readonly [field: string]: unknown;
}

/** A roll that a command may bring. */
export interface ExpectedRoll {
  readonly name: string;
  /** Absent if any roll will do, since none is ever used. */
  readonly dice?: Dice;
  /** It is taken and checked, but cannot be needed now. */
  readonly spare?: boolean;
  /** It may come as one roll for each of several combatants. */
  readonly byId?: boolean;
}

/** How a command is aimed: at one `target`, at some `targets`, or at any number of them, none included. */
export type Aims = 'one' | 'some' | 'any';

/** One type of command. Refusals and offers both come from `objections` and `aim`. */
export interface Action<S extends RulesetState = RulesetState, C extends AnyCommand = AnyCommand> {
  readonly type: C['type'];
  /** It is good in any step. */
  readonly anytime?: boolean;
  /** What the rules have against it, its targets aside, the most specific first. */
  objections?(combat: Combat<S>, command: C): readonly Objection[];
  aims?(combat: Combat<S>, command: C): Aims | undefined;
  /** What the rules have against this target. */
  targetObjection?(combat: Combat<S>, command: C, target: Combatant<S>): Objection | undefined;
  /** Lets offers sift targets once: choices of one side with the same vantage may aim at the same ones, but for themselves. */
  targetingKey?(combat: Combat<S>, command: C): string | undefined;
  rolls?(combat: Combat<S>, command: C): readonly ExpectedRoll[];
  /** The commands worth offering now, without targets. Those with an objection are left out afterwards. */
  choices?(combat: Combat<S>): readonly C[];
  /** Emits what happens, once the objections are out of the way. */
  execute(play: Decision<S>, command: C): void;
}

export interface Phase {
  readonly id: string;
  /** As people say it. */
  readonly name: string;
  /** Makes it a waiting phase, closed only by this command. */
  readonly closedBy?: string;
  /** Anyone able may declare in it, and `next` lists those who have yet to. */
  readonly declaring?: boolean;
}

export interface StepPlan {
  readonly phase: string;
  readonly place: number;
  readonly beat?: number;
  readonly count?: number;
  readonly seats?: readonly string[];
  readonly actors: readonly Combatant[];
  /** By default a step is simultaneous if its actors are of more than one side. */
  readonly simultaneous?: boolean;
}

/** What a ruleset's folder supplies. `defineRuleset` adds the common rules. */
export interface Procedure<S extends RulesetState = RulesetState> {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly rules: readonly Rule[];
  readonly options: readonly Option[];
  /** In order. A round opens with the first, which is a waiting phase. */
  readonly phases: readonly [Phase, ...Phase[]];
  readonly actions: readonly Action<S>[];
  readonly events: readonly AnyEventDefinition<S>[];
  readonly freshSlate: S['slate'];
  /** The most sides that a combat takes, where that is fewer than its combatants. */
  readonly maxSides?: number;
  /** A combatant's marks as it joins, and, given those of the last, as each round opens. */
  freshMarks(combatant: Omit<Combatant, 'marks'>, last?: S['marks']): S['marks'];
  /** Keeps marks and slate in step with common events. Like `apply`, it holds no rule. */
  onEvent?(combat: Combat<S>, event: GameEvent<unknown>): Combat<S>;
  /** Closes the open step, emitting what happens by itself, and plans the next in which anyone can act, if any. */
  nextStep(play: Decision<S>): StepPlan | undefined;
  /** Which of the open step's seats is this actor's. */
  seatOf?(combat: Combat<S>, actor: Combatant<S>): string;
  /** Whether one in `next`, who is able to act, still has anything to do in the open step. */
  keepsTurn?(combat: Combat<S>, actor: Combatant<S>): boolean;
  /** Whether the open step waits for `advance` although `next` is empty. */
  holdsOpen?(combat: Combat<S>): boolean;
  /** Passes for one in `next`, where that costs something or need not end its turn. */
  pass?(play: Decision<S>, actor: Combatant<S>, how: 'once' | 'rest' | 'advance'): void;
  /** What the rules have against a combatant as it enters. */
  joinObjection?(combat: Combat<S>, combatant: Combatant<S>): Objection | undefined;
  /** What one in `next` would like to do, best first, with or without targets. It does the first that it may. */
  tactics(combat: Combat<S>, actor: Combatant<S>): readonly Candidate[];
  /** The ruleset's own fields of the state that users see. */
  view?(combat: Combat<S>): object;
  viewCombatant?(combat: Combat<S>, combatant: Combatant<S>): { segments?: number; remarks?: readonly string[] };
}

export interface Ruleset<S extends RulesetState = RulesetState> extends Omit<Procedure<S>, 'actions' | 'events'> {
  readonly actions: ReadonlyMap<string, Action<S>>;
  readonly events: ReadonlyMap<string, AnyEventDefinition<S>>;
}
