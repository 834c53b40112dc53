import {
  type Action,
  advance,
  C9,
  type Combat,
  type Command,
  type CommandOf,
  decide,
  type DecisionResult,
  idsOf,
  isNext,
  listOf,
  membersOf,
  nextUp,
  passFor,
  passOver,
  type Refusal,
  resolve,
  resolveUntil,
  type RulesetState,
  type DecisionContext,
  type Selector,
} from '../combat/index.js';
import type { CountingRoller, EffectiveEntry, LoggedDraw, StepKey } from './entry.js';
import type { Intent } from './intents.js';
import type { Dropped } from './revisions.js';
import { isAnytime, type Seated, seatNext } from './seating.js';
import { comparePlaces, isOpen, shareSeat, stepOf } from './step-key.js';
import { type Stretch, whyNever } from './strays.js';

/** Decides entries again, each in its own step and with the dice that it had. */

export interface Redecided {
  combat: Combat;
  readonly lines: (EffectiveEntry & Intent & { readonly moved: boolean })[];
  readonly refused: { readonly seq: number; readonly refusal: Refusal }[];
  readonly vanished: number[];
  readonly draws: LoggedDraw[];
}

/** A pass for those of its actors who still have a turn. */
const passAgain: Action<RulesetState, CommandOf<'pass'>> = {
  type: 'pass',
  execute(play, { actor, rest }) {
    const actors = new Set(listOf(actor).flatMap((id) => membersOf(play.combat, id)));
    passFor(
      play,
      [...actors].filter((one) => isNext(play.combat, one)),
      rest ? 'rest' : 'once',
    );
  },
};

/** An advance for its own seats, which may now share a step with others, or have one each. */
const advanceAgain = (key: StepKey): Action<RulesetState, CommandOf<'advance'>> => ({
  ...advance,
  execute(play) {
    const allOwn = (): boolean =>
      isOpen(play.combat, key) && play.combat.step.seats.every((seat) => key.seats.includes(seat));
    const isOwn = (one: Combat['combatants'][number]): boolean =>
      key.seats.includes(play.combat.ruleset.seatOf?.(play.combat, one) ?? '');
    while (allOwn()) passOver(play);
    if (isOpen(play.combat, key) && play.events.length === 0)
      passFor(play, nextUp(play.combat).filter(isOwn), 'advance');
  },
});

const idles = ({ type }: Command): boolean => type === 'pass' || type === 'advance';

/** A resolve that stops at a step with entries given before it, or with a deed of someone for whom it plays. */
const resolveAgain = (seq: number, others: readonly Intent[]): typeof resolve => ({
  ...resolve,
  execute(play, command) {
    const named = (whom: Selector | undefined): string[] =>
      listOf(whom).flatMap((id) => idsOf(membersOf(play.combat, id)));
    const played = new Set(command.actors === undefined ? idsOf(play.combat.combatants) : named(command.actors));
    const isDeed = (other: Command): boolean =>
      !idles(other) && 'actor' in other && named(other.actor).some((id) => played.has(id));
    const prior = others.filter(
      (other) => !isAnytime(play.combat, other) && (other.seq < seq || isDeed(other.command)),
    );
    resolveUntil(play, command, (now) => prior.some(({ step }) => isOpen(now, step)));
  },
});

function decideSeated(
  { combat, intent }: Seated,
  dice: DecisionContext,
  others: readonly Intent[],
  isNew: boolean,
): DecisionResult<Command> {
  const { command, step } = intent;
  if (command.type === 'advance' && command.to === undefined && step.seats.length > 0)
    return decide(combat, command, dice, advanceAgain(step));
  if (command.type === 'resolve') return decide(combat, command, dice, resolveAgain(intent.seq, others));
  const decision = decide(combat, command, dice);
  return command.type === 'pass' && !isNew && 'refusal' in decision
    ? decide(combat, command, dice, passAgain)
    : decision;
}

/** Whether an entry whose step never opens applies all the same. */
const appliesAnywhere = ({ combat, intent }: Seated): boolean =>
  isAnytime(combat, intent) || (intent.command.type === 'resolve' && intent.command.until === 'end');

/** The intents by their place in the fight, in the order given. */
function byPlace(intents: readonly Intent[]): Intent[][] {
  const places: Intent[][] = [];
  for (const intent of intents.toSorted((a, b) => comparePlaces(a.step, b.step))) {
    const last = places.at(-1);
    if (last?.[0] && comparePlaces(last[0].step, intent.step) === 0) last.push(intent);
    else places.push([intent]);
  }
  return places;
}

export interface Retrial extends Pick<DecisionContext, 'isAbsent'> {
  readonly roller: CountingRoller;
  readonly heldBy: (intent: Intent) => DecisionContext['held'];
  /** The entry whose command the correction itself brings. If the rules refuse that, it does not just vanish. */
  readonly brought?: number;
}

export function decideAgain(
  from: Combat,
  intents: readonly Intent[],
  { roller, heldBy, isAbsent, brought }: Retrial,
): Redecided {
  const result: Redecided = { combat: from, lines: [], refused: [], vanished: [], draws: [] };
  const played: Stretch[] = [];
  for (const waiting of byPlace(intents)) {
    while (waiting.length > 0) {
      const seated = seatNext(result.combat, waiting as [Intent, ...Intent[]]);
      const { intent, stray, skips } = seated;
      const { seq } = intent;
      waiting.splice(waiting.indexOf(intent), 1);
      const { counter } = roller;
      const dice = { seq, roller, held: heldBy(intent), isAbsent };
      const isNew = seq === brought;
      const decision =
        stray && !appliesAnywhere(seated)
          ? { refusal: whyNever(played, { from: result.combat, events: skips }, intent, dice) }
          : decideSeated(seated, dice, waiting, isNew);

      if ('refusal' in decision || decision.events.length === 0) {
        roller.counter = counter;
        if ('refusal' in decision && (isNew || !idles(intent.command)))
          result.refused.push({ seq, refusal: decision.refusal });
        else result.vanished.push(seq);
        continue;
      }
      const { command, drawn, combat } = decision;
      const here = stepOf(seated.combat, command);
      const isLate = comparePlaces(here, intent.step) > 0;
      const moved =
        stray || isLate || (isOpen(seated.combat, intent.step) && !shareSeat(here.seats, intent.step.seats));
      const events =
        skips.length > 0 ? [...skips.map((event) => ({ ...event, seq })), ...decision.events] : decision.events;
      result.lines.push({ seq, command, step: moved ? here : intent.step, events, moved });
      for (const draw of drawn) result.draws.push({ ...draw, seq });
      played.push({ from: result.combat, events });
      result.combat = combat;
    }
  }
  return result;
}

/** A refusal of an entry that once stood. What it names and is no longer there counts under the rule of coming and going. */
export function asDropped({ seq, refusal }: Redecided['refused'][number]): Dropped {
  if (refusal.kind !== 'rule') return { seq, rule: C9.id, detail: refusal.detail };
  const { rule, detail, needs } = refusal;
  return { seq, rule, detail, ...(needs && { needs }) };
}
