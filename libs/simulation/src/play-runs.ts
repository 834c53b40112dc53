import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import {
  autoplay,
  type Combat,
  CombatantDowned,
  CommandDecision,
  compile,
  DamageDealt,
  decideStart,
  type Fight,
  isDecided,
  type Roller,
  type Ruleset,
  type RulesetDocument,
  unrecordedDice,
  winnerOf,
} from '#engine';
import { SIMULATION_LIMITS } from './limits.js';
import { increment, RunTotals } from './run-totals.js';

/** Where each run begins, in a form that can go to another thread: a fight with hit points to roll, or a state. */
export type RunStart = { readonly rules: RulesetDocument } & (
  { readonly fight: Fight } | { readonly state: Omit<Combat, 'ruleset'> }
);

export interface SimulationPlan {
  readonly start: RunStart;
  readonly seed: string;
  readonly runs: number;
  readonly rounds: number;
}

/** `count` runs, numbered from `first`. The batch stops early once it has done `maxWork`. */
export interface RunBatch {
  readonly plan: SimulationPlan;
  readonly first: number;
  readonly count: number;
  readonly maxWork?: number;
}

/** Each run has dice of its own, so it comes out the same on whichever thread it is played. */
export function diceForRun(seed: string, run: number): Roller {
  const digest = createHash('sha256').update(`${run}/${seed}`).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  return { source: 'sample', face: (sides) => uniformInt(generator, 1, sides) };
}

function initialState(ruleset: Ruleset, start: RunStart, roller: Roller): Combat {
  if ('state' in start) return { ruleset, ...start.state };
  const started = decideStart(ruleset, start.fight, { roller });
  if ('refusal' in started) throw new Error(started.refusal.detail);
  return started.combat;
}

function playRun(
  ruleset: Ruleset,
  { start, seed, rounds: maxRounds }: SimulationPlan,
  run: number,
  totals: RunTotals,
): void {
  const roller = diceForRun(seed, run);
  const play = new CommandDecision(initialState(ruleset, start, roller), 1, unrecordedDice(roller));
  const { round: firstRound, combatants } = play.combat;
  const weight = Math.ceil(combatants.length / SIMULATION_LIMITS.combatantsPerWorkUnit);
  const downed = new Set(combatants.filter(({ hp }) => hp <= 0).map(({ id }) => id));
  // Setting a combatant up costs about as much as a command.
  let work = 'fight' in start ? combatants.length * weight : weight;
  let rounds = 0;

  totals.commands += autoplay(play, (combat) => {
    for (const event of play.events.splice(0)) {
      if (CombatantDowned.is(event)) downed.add(event.data.target);
      else if (DamageDealt.is(event) && event.data.by !== undefined)
        increment(totals.damageDealt, event.data.by, event.data.amount);
    }
    if (isDecided(combat) || combat.round - firstRound >= maxRounds) return true;
    rounds = combat.round - firstRound + 1;
    work += weight;
    return work > SIMULATION_LIMITS.workPerRun;
  });

  const winner = winnerOf(play.combat);
  if (winner !== null) increment(totals.wins, winner);
  if (!isDecided(play.combat)) totals.unfinished++;
  for (const id of downed) increment(totals.downs, id);
  increment(totals.runsByRounds, rounds);
  totals.runs++;
  totals.work += work > SIMULATION_LIMITS.workPerRun ? Infinity : work;
}

/** The entry point of a worker thread. A run that passes the limit of work ends the batch, with `work` infinite. */
export function playBatch({ plan, first, count, maxWork = Infinity }: RunBatch): RunTotals {
  const ruleset = compile(plan.start.rules);
  const totals = new RunTotals();
  while (totals.runs < count && totals.work < maxWork) playRun(ruleset, plan, first + totals.runs, totals);
  return totals;
}
