/** Whole-number sums over some runs, which merge alike in any order. No methods, since they pass between threads. */
export class RunTotals {
  runs = 0;
  commands = 0;
  work = 0;
  /** Runs that the limit of rounds stopped. */
  unfinished = 0;
  /** Runs by their winner. */
  readonly wins = new Map<string, number>();
  readonly runsByRounds = new Map<number, number>();
  /** For each combatant, the runs in which it was down at some time. */
  readonly downs = new Map<string, number>();
  readonly damageDealt = new Map<string, number>();
}

export const increment = <K>(counts: Map<K, number>, key: K, amount = 1): void =>
  void counts.set(key, (counts.get(key) ?? 0) + amount);

export function mergeTotals(totals: RunTotals, more: RunTotals): void {
  for (const sum of ['runs', 'commands', 'work', 'unfinished'] as const) totals[sum] += more[sum];
  for (const counts of ['wins', 'runsByRounds', 'downs', 'damageDealt'] as const) {
    for (const [key, amount] of more[counts]) increment<unknown>(totals[counts], key, amount);
  }
}
