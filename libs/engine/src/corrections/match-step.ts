import { CommandDecision } from '../decider/command-decision.js';
import type { DiceSource } from '../dice/dice-source.js';
import type { GameEvent } from '../state/game-event.js';
import type { Combat } from '../state/ruleset.js';
import { skipStep, StepSkipped } from '../turns/passing.js';
import { C1 } from '../turns/steps.js';
import { phaseOf } from '../turns/whose-turn.js';
import type { PlacedCommand } from './placed-commands.js';
import { comparePlaces, isOpen, placeOf, shareSeat } from './step-key.js';

/** The state in which a step is open, and the events of skipping the steps before it. */
export interface ReachedStep {
  readonly combat: Combat;
  readonly skips: readonly GameEvent[];
}

export interface Match extends ReachedStep {
  readonly placed: PlacedCommand;
  /** The step in which the command was given no longer opens. */
  readonly orphan: boolean;
}

const NO_DICE: DiceSource = {
  roll() {
    throw new Error('A step that closes by itself cannot roll');
  },
};

/** Yields each step from the open one on, up to the first that lies past the command's place or cannot be skipped. */
function* stepsToward(from: Combat, { seq, step }: PlacedCommand): Generator<ReachedStep> {
  const decision = new CommandDecision(from, seq, NO_DICE);
  for (;;) {
    const { combat } = decision;
    yield { combat, skips: [...decision.events] };
    if (combat.ended || phaseOf(combat).closedBy || comparePlaces(placeOf(combat), step) > 0) return;
    decision.emit(StepSkipped, C1, { actors: combat.step.next });
    skipStep(decision);
  }
}

/** An `end` or an `advance {to}` stays behind the entries given before it, however the steps are reordered. */
const comesLast = ({ command }: PlacedCommand): boolean =>
  command.type === 'end' || (command.type === 'advance' && command.to !== undefined);

export const isAnytime = ({ ruleset }: Combat, { command }: PlacedCommand): boolean =>
  ruleset.actions.get(command.type)?.anytime === true;

/** Whether a command runs through several steps, and so does not need its own step to open. */
export const playsOn = ({ command }: PlacedCommand): boolean =>
  (command.type === 'advance' && command.to !== undefined) ||
  (command.type === 'resolve' && (command.until ?? 'step') !== 'step');

/** Whether a command must let earlier ones go first: it stays last, or it would close a step that they still need. */
function mustWait(placed: PlacedCommand, at: number, waiting: readonly PlacedCommand[]): boolean {
  if (at === 0) return false;
  const closes = placed.command.type === 'advance' || placed.command.type === 'resolve';
  return (
    comesLast(placed) || (closes && waiting.slice(0, at).some(({ step }) => shareSeat(step.seats, placed.step.seats)))
  );
}

/** Places a command whose step no longer opens: in the first step at or past its place, or else in the open step. */
function placeOrphan(from: Combat, placed: PlacedCommand): Match {
  for (const reached of stepsToward(from, placed)) {
    if (comparePlaces(placeOf(reached.combat), placed.step) >= 0) return { ...reached, placed, orphan: true };
  }
  return { combat: from, skips: [], placed, orphan: true };
}

function firstMatch(from: Combat, waiting: readonly [PlacedCommand, ...PlacedCommand[]]): Match | undefined {
  for (const { combat, skips } of stepsToward(from, waiting[0])) {
    const placed = waiting.find((one, at) => isOpen(combat, one.step) && !mustWait(one, at, waiting));
    if (placed) return { combat, skips, placed, orphan: false };
  }
  return undefined;
}

/** Of the commands given at one place in the fight, finds the one whose step opens next, and skips ahead to it. */
export function matchNext(combat: Combat, waiting: readonly [PlacedCommand, ...PlacedCommand[]]): Match {
  const [head] = waiting;
  if (isOpen(combat, head.step)) return { combat, skips: [], placed: head, orphan: false };
  if (playsOn(head) && combat.round === head.step.round) {
    // It must not play over a step that comes before its own and has entries.
    const earlier = waiting.length > 1 ? firstMatch(combat, waiting) : undefined;
    if (earlier && earlier.placed !== head) return earlier;
    const reached = placeOrphan(combat, head);
    // An advance whose place never opens would find nothing left to do past it, so it starts from here.
    const overshoots = head.command.type === 'advance' && comparePlaces(placeOf(reached.combat), head.step) > 0;
    return { ...reached, ...(overshoots && { combat, skips: [] }), orphan: false };
  }
  if (isAnytime(combat, head) && !firstMatch(combat, [head])) return placeOrphan(combat, head);
  return firstMatch(combat, waiting) ?? placeOrphan(combat, head);
}
