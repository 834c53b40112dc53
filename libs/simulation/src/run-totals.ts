/** Sums over some runs. All are whole numbers, so the order in which they are merged changes nothing. */
export interface RunTotals {
  runs: number;
  commands: number;
  work: number;
  /** Runs that the limit of rounds stopped. */
  unfinished: number;
  /** Runs by their winner. */
  readonly wins: Map<string, number>;
  /** Runs by the number of rounds that they took. */
  readonly runsByRounds: Map<number, number>;
  /** For each combatant, the runs in which it was down at some time. */
  readonly downs: Map<string, number>;
  readonly damageDealt: Map<string, number>;
}

export const emptyTotals = (): RunTotals => ({
  runs: 0,
  commands: 0,
  work: 0,
  unfinished: 0,
  wins: new Map(),
  runsByRounds: new Map(),
  downs: new Map(),
  damageDealt: new Map(),
});

export const increment = <K>(counts: Map<K, number>, key: K, amount = 1): void =>
  void counts.set(key, (counts.get(key) ?? 0) + amount);

export function mergeTotals(totals: RunTotals, more: RunTotals): void {
  for (const sum of ['runs', 'commands', 'work', 'unfinished'] as const) totals[sum] += more[sum];
  for (const counts of ['wins', 'runsByRounds', 'downs', 'damageDealt'] as const) {
    for (const [key, amount] of more[counts]) increment<unknown>(totals[counts], key, amount);
  }
}
