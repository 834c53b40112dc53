import {
  type Action,
  C9,
  closeStep,
  type CommandOf,
  countOf,
  die,
  firstAtHand,
  isAble,
  isNext,
  asJudgedInStep,
  objection,
  type Objection,
  outOfTurn,
  type Phase,
  phaseOf,
  plainInitiative,
  type Decision,
  rollInitiativeFor,
  rule,
  type Rule,
  sidesUp,
  type StepPlan,
  whatIsAwaited,
} from '../combat/index.js';
import { isCaster } from './intent.js';
import type { Figure, Phased, PhasedCombat } from './marks.js';
import { hasSecondShot, sweepsOn } from './one-action.js';
import { isEarly, strikesEarly } from './reach.js';

export const P2 = rule(
  'P2',
  '**Initiative.** Each round, each side with anyone up rolls a d6. In every later phase the sides take a step ' +
    'each, highest first. † Equal counts share a step, and a step that opens with more than one side in it is ' +
    'simultaneous.',
);

export const PHASES: readonly [Phase, ...Phase[]] = [
  { id: 'declare', name: 'declare', closedBy: 'rollInitiative', declaring: true },
  { id: 'readyFire', name: 'ready fire' },
  { id: 'movement', name: 'movement' },
  { id: 'melee', name: 'melee' },
  { id: 'auxiliaryFire', name: 'auxiliary fire' },
];

const D6 = die(6);

export const rollInitiative: Action<Phased, CommandOf<'rollInitiative'>> = {
  type: 'rollInitiative',
  objections: (combat, command) => plainInitiative(combat, command, P2),
  rolls(combat) {
    const up = sidesUp(combat);
    return combat.sides.map((name) => ({ name, dice: D6, spare: !up.includes(name) }));
  },
  choices: () => [{ type: 'rollInitiative' }],
  execute(play) {
    for (const who of sidesUp(play.combat)) rollInitiativeFor(play, P2, { who, dice: D6 });
    closeStep(play);
  },
};

/** Whether it has anything to do at its side's count in a phase. */
function hasPart(combat: PhasedCombat, one: Figure, phase: string): boolean {
  const { acted, ready } = one.marks;
  if (phase === 'melee') return !acted;
  if (isCaster(one)) return false;
  if (phase === 'movement') return true;
  const hasShot = phase === 'readyFire' ? ready && !acted : !acted || hasSecondShot(combat, one);
  return hasShot && firstAtHand(one, 'missile') !== undefined;
}

const seat = ({ side }: Figure, early: boolean): string => (early ? `${side}, with reach` : side);

export const seatOf = (combat: PhasedCombat, actor: Figure): string => seat(actor, isEarly(combat, actor));

/** The phase's step at the highest count below `above` at which anyone can act. */
function stepBelow(combat: PhasedCombat, place: number, phase: string, above: number): StepPlan | undefined {
  let count = -Infinity;
  let actors: Figure[] = [];
  for (const one of combat.combatants) {
    const own = countOf(combat, one.side);
    if (own === undefined || own >= above || own + 1 < count || !isAble(one) || !hasPart(combat, one, phase)) continue;
    const at = phase === 'melee' && own + 1 < above && !isCaster(one) && strikesEarly(one) ? own + 1 : own;
    if (at > count) [count, actors] = [at, []];
    if (at === count) actors.push(one);
  }
  if (actors.length === 0) return undefined;
  const seats = new Set(actors.map((one) => seat(one, countOf(combat, one.side) !== count)));
  return { phase, place, count, actors, seats: [...seats] };
}

export function nextStep({ combat }: Decision<Phased>): StepPlan | undefined {
  const { step } = combat;
  for (const [place, { id }] of PHASES.entries()) {
    if (place === 0 || place < step.place) continue;
    const plan = stepBelow(combat, place, id, place === step.place ? (step.count ?? Infinity) : Infinity);
    if (plan) return plan;
  }
  return undefined;
}

export function keepsTurn(combat: PhasedCombat, actor: Figure): boolean {
  if (combat.step.phase !== 'melee') return hasPart(combat, actor, combat.step.phase);
  if (isEarly(combat, actor) && asJudgedInStep(combat, actor).marks.pressed) return false;
  return !actor.marks.acted || sweepsOn(combat, actor);
}

/** Why the actor cannot now do what `source` allows in these phases. */
export function untimely(
  combat: PhasedCombat,
  actor: Figure,
  deed: string,
  source: Rule,
  phases: readonly string[],
): Objection | undefined {
  if (!phases.includes(combat.step.phase)) {
    const proper = PHASES.filter(({ id }) => phases.includes(id))
      .map(({ name }) => name)
      .join(' or ');
    return objection(
      source,
      `${actor.id} cannot ${deed} in the ${phaseOf(combat).name} phase`,
      `That is done in ${proper}. ${whatIsAwaited(combat)}`,
    );
  }
  if (isNext(combat, actor)) return undefined;
  const count = countOf(combat, actor.side);
  if (count === undefined)
    return objection(C9, `${actor.side} has no initiative count this round`, `${actor.id} acts from the next round.`);
  if (count === combat.step.count) return outOfTurn(combat, actor);
  return objection(
    P2,
    `${actor.id} acts at count ${count}, and this step is at ${combat.step.count}`,
    whatIsAwaited(combat),
  );
}
