import { endConditions } from './conditions.js';
import { fact } from './fact.js';
import { idsOf } from './names.js';
import type { Play } from './play.js';
import { revise, reviseCombatant, reviseStep } from './revising.js';
import { rule } from './rule.js';
import type { StepPlan } from './ruleset.js';
import { inWords } from './spelling.js';
import { isAble, isAbleInStep } from './standing.js';
import { type Combatant, NOTHING_MENDED, type Step, who } from './state.js';
import { C2, phaseOf } from './turns.js';

export const C1 = rule(
  'C1†',
  '**Steps.** A round is a series of steps, each in a named phase. `next` lists who may still act in the open ' +
    'step. A step closes by itself when `next` is empty, and a step in which nobody could act is skipped. The ' +
    '*waiting* phases (`declare`, `initiative`, `meleeCheck`) are never skipped this way and close only by their ' +
    'own command; there `next` lists who has yet to declare, or nobody. In `declare` anyone able to act may ' +
    'declare, or declare again, a newcomer too. `pass` takes its actors out of `next`. `advance` closes the open ' +
    'step, as if all in `next` had passed. `advance {to: PHASE}` does so until that phase, a later one or a ' +
    'waiting one is open, and changes nothing if the round is already there or past it. `advance {to: nextRound}` ' +
    "does so until a waiting phase is open, and changes nothing in a round's first phase. Any other `advance` in " +
    'a waiting phase is refused.',
);

export const RoundStarted = fact<{ round: number }>('RoundStarted', {
  quiet: true,
  tell: ({ round }) => `Round ${round} begins.`,
  apply: (combat, { round }) =>
    revise(reviseStep(combat, { phase: combat.ruleset.phases[0].id }), {
      round,
      initiative: null,
      slate: combat.ruleset.freshSlate,
      combatants: combat.combatants.map((one) =>
        reviseCombatant(one, { turned: false, declared: null, marks: combat.ruleset.freshMarks(one, one.marks) }),
      ),
    }),
});

type Opening = Pick<Step, 'phase' | 'place' | 'beat' | 'count' | 'seats' | 'simultaneous' | 'next'>;

export const StepOpened = fact<Opening>('StepOpened', {
  quiet: true,
  tell: ({ phase, next, simultaneous }) =>
    `A step opens in ${phase}${next.length > 0 ? ` for ${inWords(next)}` : ''}${simultaneous ? ', all at once' : ''}.`,
  apply: (combat, { phase, place, beat, count, seats, simultaneous, next }) =>
    revise(combat, {
      step: {
        phase,
        place,
        beat,
        count,
        seats,
        simultaneous,
        next,
        passed: [],
        opened: combat.combatants,
        mended: NOTHING_MENDED,
      },
    }),
});

export const TurnEnded = fact<{ actors: readonly string[] }>('TurnEnded', {
  quiet: true,
  tell: ({ actors }) => `The step is over for ${inWords(actors)}.`,
  apply: (combat, { actors }) => reviseStep(combat, { next: combat.step.next.filter((id) => !actors.includes(id)) }),
});

export const TurnGiven = fact<{ actors: readonly string[] }>('TurnGiven', {
  quiet: true,
  tell: ({ actors }) => `${inWords(actors)} may now declare.`,
  apply: (combat, { actors }) => reviseStep(combat, { next: [...combat.step.next, ...actors] }),
});

export function openStep(play: Play, { phase, place, beat, count, seats = [], actors, simultaneous }: StepPlan): void {
  play.finished = [];
  play.emit(StepOpened, C1, {
    phase,
    place,
    beat: beat ?? null,
    count: count ?? null,
    seats,
    simultaneous: simultaneous ?? actors.some(({ side }) => side !== actors[0]?.side),
    next: idsOf(actors),
  });
}

export function startRound(play: Play, round: number): void {
  play.emit(RoundStarted, C1, { round });
  const [{ id, declaring }] = play.combat.ruleset.phases;
  openStep(play, {
    phase: id,
    place: 0,
    actors: declaring ? play.combat.combatants.filter(isAble) : [],
    simultaneous: false,
  });
}

/** Closes the open step and opens the next in which anyone can act. */
export function closeStep(play: Play): void {
  const plan = play.combat.ruleset.nextStep(play);
  if (plan) return openStep(play, plan);
  endConditions(play);
  startRound(play, play.combat.round + 1);
}

/** After a command: takes out of `next` whoever has nothing left to do, and closes a step that is empty. */
export function settle(play: Play): void {
  const { combat, finished } = play;
  const { ruleset, step } = combat;
  if (combat.ended) return;
  const { closedBy, declaring } = phaseOf(combat);
  const isDue = (one: Combatant): boolean =>
    isAbleInStep(combat, one) &&
    (declaring
      ? !one.declared && !step.passed.includes(one.id)
      : !finished.includes(one.id) && (ruleset.keepsTurn?.(combat, one) ?? true));
  const done = step.next.filter((id) => !isDue(who(combat, id)));
  play.finished = [];

  if (done.length === step.next.length && !closedBy && !ruleset.holdsOpen?.(combat)) return closeStep(play);
  if (done.length > 0) play.emit(TurnEnded, C2, { actors: done });
  if (!declaring) return;
  const listed = new Set(step.next);
  const newcomers = combat.combatants.filter((one) => !listed.has(one.id) && isDue(one));
  if (newcomers.length > 0) play.emit(TurnGiven, C1, { actors: idsOf(newcomers) });
}
