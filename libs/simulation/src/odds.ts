import { sum } from 'es-toolkit/math';
import type { Combat, OptionValue } from '#engine';
import type { SimulationPlan } from './play-runs.js';
import type { RunTotals } from './run-totals.js';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

type ById<T> = Readonly<Record<string, T>>;

export interface Odds {
  readonly name: string;
  readonly ruleset: string;
  readonly options: ById<OptionValue>;
  readonly runs: number;
  readonly seed: string;
  /** Each side's share of the runs. */
  readonly wins: ById<number>;
  /** The 95% confidence interval of each share in `wins`. */
  readonly intervals: ById<Interval>;
  /** The share of runs that nobody won. */
  readonly draws: number;
  /** The share of runs that were drawn because they reached `rounds.limit`. */
  readonly unfinished: number;
  readonly rounds: {
    readonly mean: number; /** The standard deviation. */
    readonly deviation: number;
    readonly least: number;
    readonly most: number;
    readonly limit: number;
  };
  /** For each combatant, the share of runs in which it was down at some time. */
  readonly downRisk: ById<number>;
  /** What each combatant dealt in a run. */
  readonly meanDamage: ById<number>;
  readonly commands: number;
  /** What was left out of the fight as it was given. */
  readonly notes: readonly string[];
}

const Z_95 = 1.959964;

/** Wilson's score interval, which holds up near shares of 0 and 1. */
export function wilsonInterval(successes: number, runs: number): Interval {
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (runs + z2);
  const margin = (Z_95 * Math.sqrt((successes * (runs - successes)) / runs + z2 / 4)) / (runs + z2);
  return { low: successes === 0 ? 0 : centre - margin, high: successes === runs ? 1 : centre + margin };
}

export function computeOdds(combat: Combat, plan: SimulationPlan, totals: RunTotals, notes: readonly string[]): Odds {
  const { runs, runsByRounds } = totals;
  const byId = <T>(ids: readonly string[], counts: Map<string, number>, of: (count: number) => T): ById<T> =>
    Object.fromEntries(ids.map((id) => [id, of(counts.get(id) ?? 0)]));
  const perRun = (count: number): number => count / runs;
  const combatants = combat.combatants.map(({ id }) => id);
  const meanOfPower = (power: number): number =>
    perRun(sum([...runsByRounds].map(([rounds, count]) => rounds ** power * count)));
  const mean = meanOfPower(1);
  return {
    name: combat.name,
    ruleset: combat.ruleset.id,
    options: combat.options,
    runs,
    seed: plan.seed,
    wins: byId(combat.sides, totals.wins, perRun),
    intervals: byId(combat.sides, totals.wins, (wins) => wilsonInterval(wins, runs)),
    draws: perRun(runs - sum([...totals.wins.values()])),
    unfinished: perRun(totals.unfinished),
    rounds: {
      mean,
      deviation: Math.sqrt(Math.max(0, meanOfPower(2) - mean ** 2)),
      least: Math.min(...runsByRounds.keys()),
      most: Math.max(...runsByRounds.keys()),
      limit: plan.rounds,
    },
    downRisk: byId(combatants, totals.downs, perRun),
    meanDamage: byId(combatants, totals.damageDealt, perRun),
    commands: totals.commands,
    notes,
  };
}
