import {
  C1,
  type Combat,
  type DiceSource,
  type GameEvent,
  passOver,
  phaseOf,
  Decision,
  StepSkipped,
} from '../combat/index.js';
import type { Intent } from './intents.js';
import { comparePlaces, isOpen, placeOf, shareSeat } from './step-key.js';

/** Finds, among entries given at one place in the fight, the one whose turn it is now that the fight has changed. */

/** A state, and the events of passing over the steps on the way to it. */
export interface Arrival {
  readonly combat: Combat;
  readonly skips: readonly GameEvent[];
}

export interface Seated extends Arrival {
  readonly intent: Intent;
  /** Its step never opens. */
  readonly stray: boolean;
}

const NO_DICE: DiceSource = {
  roll() {
    throw new Error('A step that closes by itself cannot roll');
  },
};

/** Each step from the open one on, up to the first that lies past the intent's place or cannot be passed over. */
function* stepsToward(from: Combat, { seq, step }: Intent): Generator<Arrival> {
  const play = new Decision(from, seq, NO_DICE);
  for (;;) {
    const { combat } = play;
    yield { combat, skips: [...play.events] };
    if (combat.ended || phaseOf(combat).closedBy || comparePlaces(placeOf(combat), step) > 0) return;
    play.emit(StepSkipped, C1, { actors: combat.step.next });
    passOver(play);
  }
}

/** It never moves earlier. */
const comesLast = ({ command }: Intent): boolean =>
  command.type === 'end' || (command.type === 'advance' && command.to !== undefined);

export const isAnytime = ({ ruleset }: Combat, { command }: Intent): boolean =>
  ruleset.actions.get(command.type)?.anytime === true;

/** It plays on through any steps, so it needs none of its own. */
export const playsOn = ({ command }: Intent): boolean =>
  (command.type === 'advance' && command.to !== undefined) ||
  (command.type === 'resolve' && (command.until ?? 'step') !== 'step');

/** Whether it must let earlier entries go first: it comes last, or it closed a shared step that they are still to use. */
function mustWait(intent: Intent, at: number, waiting: readonly Intent[]): boolean {
  if (at === 0) return false;
  const closes = intent.command.type === 'advance' || intent.command.type === 'resolve';
  return (
    comesLast(intent) || (closes && waiting.slice(0, at).some(({ step }) => shareSeat(step.seats, intent.step.seats)))
  );
}

/** Where an entry goes whose step never opens: the first step at or past its place, or else where the fight stands. */
function strayed(from: Combat, intent: Intent): Seated {
  for (const arrival of stepsToward(from, intent)) {
    if (comparePlaces(placeOf(arrival.combat), intent.step) >= 0) return { ...arrival, intent, stray: true };
  }
  return { combat: from, skips: [], intent, stray: true };
}

function firstSeated(from: Combat, waiting: readonly [Intent, ...Intent[]]): Seated | undefined {
  for (const { combat, skips } of stepsToward(from, waiting[0])) {
    const intent = waiting.find((one, at) => isOpen(combat, one.step) && !mustWait(one, at, waiting));
    if (intent) return { combat, skips, intent, stray: false };
  }
  return undefined;
}

export function seatNext(combat: Combat, waiting: readonly [Intent, ...Intent[]]): Seated {
  const [head] = waiting;
  if (isOpen(combat, head.step)) return { combat, skips: [], intent: head, stray: false };
  if (playsOn(head) && combat.round === head.step.round) {
    // It must not play over a step that comes before its own and has entries.
    const earlier = waiting.length > 1 ? firstSeated(combat, waiting) : undefined;
    if (earlier && earlier.intent !== head) return earlier;
    const arrival = strayed(combat, head);
    // An advance whose place never opens would find nothing left to do past it, so it starts from here.
    const overshoots = head.command.type === 'advance' && comparePlaces(placeOf(arrival.combat), head.step) > 0;
    return { ...arrival, ...(overshoots && { combat, skips: [] }), stray: false };
  }
  if (isAnytime(combat, head) && !firstSeated(combat, [head])) return strayed(combat, head);
  return firstSeated(combat, waiting) ?? strayed(combat, head);
}
