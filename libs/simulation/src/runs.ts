import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import {
  autoplay,
  type Combat,
  CombatantDowned,
  DamageDealt,
  decideStart,
  CommandDecision,
  type Fight,
  isDecided,
  type Roller,
  type Ruleset,
  rulesetNamed,
  unrecordedDice,
  winnerOf,
} from '#engine';
import { SIMULATION_LIMITS } from './limits.js';
import { add, emptyTally, type Tally } from './tally.js';

/** Where each run begins, in a form that can go to another thread: a fight with hit points to roll, or a state. */
export type Beginning = { readonly ruleset: string } & (
  { readonly fight: Fight } | { readonly state: Omit<Combat, 'ruleset'> }
);

export interface Plan {
  readonly beginning: Beginning;
  readonly seed: string;
  readonly runs: number;
  readonly rounds: number;
}

/** The runs numbered from `first`, to `count` of them, or fewer if they have done `enough` work. */
export interface Batch {
  readonly plan: Plan;
  readonly first: number;
  readonly count: number;
  readonly enough?: number;
}

/** Each run has dice of its own, so it comes out the same on whichever thread it is played. */
export function diceForRun(seed: string, run: number): Roller {
  const digest = createHash('sha256').update(`${run}/${seed}`).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  return { source: 'sample', face: (sides) => uniformInt(generator, 1, sides) };
}

function begin(beginning: Beginning, roller: Roller): Combat {
  const ruleset = rulesetNamed(beginning.ruleset) as Ruleset;
  if ('state' in beginning) return { ruleset, ...beginning.state };
  const started = decideStart(ruleset, beginning.fight, { roller });
  if ('refusal' in started) throw new Error(started.refusal.detail);
  return started.combat;
}

function playRun({ beginning, seed, rounds: mostRounds }: Plan, run: number, tally: Tally): void {
  const roller = diceForRun(seed, run);
  const play = new CommandDecision(begin(beginning, roller), 1, unrecordedDice(roller));
  const { round: firstRound, combatants } = play.combat;
  const weight = Math.ceil(combatants.length / SIMULATION_LIMITS.crowd);
  const downed = new Set(combatants.filter(({ hp }) => hp <= 0).map(({ id }) => id));
  // Setting a combatant up costs about as much as a command.
  let work = 'fight' in beginning ? combatants.length * weight : weight;
  let rounds = 0;

  tally.commands += autoplay(play, (combat) => {
    for (let event; (event = play.events.pop());) {
      if (CombatantDowned.is(event)) downed.add(event.data.target);
      else if (DamageDealt.is(event) && event.data.by !== undefined) add(tally.dealt, event.data.by, event.data.amount);
    }
    if (isDecided(combat) || combat.round - firstRound >= mostRounds) return true;
    rounds = combat.round - firstRound + 1;
    return (work += weight) > SIMULATION_LIMITS.workPerRun;
  });

  const winner = winnerOf(play.combat);
  if (winner !== null) add(tally.wins, winner);
  if (!isDecided(play.combat)) tally.unfinished++;
  for (const id of downed) add(tally.downs, id);
  add(tally.lengths, rounds);
  tally.runs++;
  tally.work += work > SIMULATION_LIMITS.workPerRun ? Infinity : work;
}

/** What a worker thread does. A run past the limit ends the batch, with its `work` infinite. */
export function playBatch({ plan, first, count, enough = Infinity }: Batch): Tally {
  const tally = emptyTally();
  while (tally.runs < count && tally.work < enough) playRun(plan, first + tally.runs, tally);
  return tally;
}
