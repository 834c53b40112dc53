/** A command looks at every combatant, so it is one unit of work for each `combatantsPerWorkUnit`, rounded up. */
export const SIMULATION_LIMITS = {
  runs: 1_000_000,
  rounds: 1000,
  variants: 8,
  combatantsPerWorkUnit: 20,
  workPerRun: 5_000_000,
  work: 100_000_000,
} as const;
