/** Work is counted in commands, each once for every `crowd` combatants or part of that, since it looks at them all. */
export const SIMULATION_LIMITS = {
  runs: 1_000_000,
  rounds: 1000,
  crowd: 20,
  workPerRun: 5_000_000,
  work: 100_000_000,
} as const;
