/** Sums over some runs. All are whole numbers, so the order in which tallies are added changes nothing. */
export interface Tally {
  runs: number;
  commands: number;
  work: number;
  /** Runs that the limit of rounds stopped. */
  unfinished: number;
  /** Runs by their winner. */
  readonly wins: Map<string, number>;
  /** Runs by the number of rounds that they took. */
  readonly lengths: Map<number, number>;
  /** For each combatant, the runs in which it was down at some time. */
  readonly downs: Map<string, number>;
  readonly dealt: Map<string, number>;
}

export const emptyTally = (): Tally => ({
  runs: 0,
  commands: 0,
  work: 0,
  unfinished: 0,
  wins: new Map(),
  lengths: new Map(),
  downs: new Map(),
  dealt: new Map(),
});

export const add = <K>(counts: Map<K, number>, key: K, amount = 1): void =>
  void counts.set(key, (counts.get(key) ?? 0) + amount);

export function addTally(tally: Tally, more: Tally): void {
  for (const sum of ['runs', 'commands', 'work', 'unfinished'] as const) tally[sum] += more[sum];
  for (const counts of ['wins', 'lengths', 'downs', 'dealt'] as const) {
    for (const [key, amount] of more[counts]) add<unknown>(tally[counts], key, amount);
  }
}
