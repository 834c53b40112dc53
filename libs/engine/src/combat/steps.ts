import { endConditions } from './conditions.js';
import { defineEvent } from './fact.js';
import { idsOf } from './names.js';
import type { Decision } from './play.js';
import { updateCombat, copyCombatant, updateStep } from './revising.js';
import { rule } from './rule.js';
import type { StepPlan } from './ruleset.js';
import { inWords } from './spelling.js';
import { isAble, isAbleInStep } from './standing.js';
import { type Combatant, NOTHING_MENDED, type Step, combatantById } from './state.js';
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

export const RoundStarted = defineEvent<{ round: number }>('RoundStarted', {
  bookkeeping: true,
  describe: ({ round }) => `Round ${round} begins.`,
  apply: (combat, { round }) =>
    updateCombat(updateStep(combat, { phase: combat.ruleset.phases[0].id }), {
      round,
      initiative: null,
      slate: combat.ruleset.freshSlate,
      combatants: combat.combatants.map((one) =>
        copyCombatant(one, { turned: false, declared: null, marks: combat.ruleset.freshMarks(one, one.marks) }),
      ),
    }),
});

type Opening = Pick<Step, 'phase' | 'place' | 'beat' | 'count' | 'seats' | 'simultaneous' | 'next'>;

export const StepOpened = defineEvent<Opening>('StepOpened', {
  bookkeeping: true,
  describe: ({ phase, next, simultaneous }) =>
    `A step opens in ${phase}${next.length > 0 ? ` for ${inWords(next)}` : ''}${simultaneous ? ', all at once' : ''}.`,
  apply: (combat, { phase, place, beat, count, seats, simultaneous, next }) =>
    updateCombat(combat, {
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

export const TurnEnded = defineEvent<{ actors: readonly string[] }>('TurnEnded', {
  bookkeeping: true,
  describe: ({ actors }) => `The step is over for ${inWords(actors)}.`,
  apply: (combat, { actors }) => updateStep(combat, { next: combat.step.next.filter((id) => !actors.includes(id)) }),
});

export const TurnGiven = defineEvent<{ actors: readonly string[] }>('TurnGiven', {
  bookkeeping: true,
  describe: ({ actors }) => `${inWords(actors)} may now declare.`,
  apply: (combat, { actors }) => updateStep(combat, { next: [...combat.step.next, ...actors] }),
});

export function openStep(
  play: Decision,
  { phase, place, beat, count, seats = [], actors, simultaneous }: StepPlan,
): void {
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

export function startRound(play: Decision, round: number): void {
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
export function closeStep(play: Decision): void {
  const plan = play.combat.ruleset.nextStep(play);
  if (plan) return openStep(play, plan);
  endConditions(play);
  startRound(play, play.combat.round + 1);
}

/** After a command: takes out of `next` whoever has nothing left to do, and closes a step that is empty. */
export function updateTurns(play: Decision): void {
  const { combat, finished } = play;
  const { ruleset, step } = combat;
  if (combat.ended) return;
  const { closedBy, declaring } = phaseOf(combat);
  const isDue = (one: Combatant): boolean =>
    isAbleInStep(combat, one) &&
    (declaring
      ? !one.declared && !step.passed.includes(one.id)
      : !finished.includes(one.id) && (ruleset.keepsTurn?.(combat, one) ?? true));
  const done = step.next.filter((id) => !isDue(combatantById(combat, id)));
  play.finished = [];

  if (done.length === step.next.length && !closedBy && !ruleset.holdsOpen?.(combat)) return closeStep(play);
  if (done.length > 0) play.emit(TurnEnded, C2, { actors: done });
  if (!declaring) return;
  const listed = new Set(step.next);
  const newcomers = combat.combatants.filter((one) => !listed.has(one.id) && isDue(one));
  if (newcomers.length > 0) play.emit(TurnGiven, C1, { actors: idsOf(newcomers) });
}
