export * from './analytics/dice-fairness.js';
export * from './analytics/report-definitions.js';
export * from './analytics/csv.js';
export type { Scope } from './analytics/totals.js';
export type { CombatPage, CombatSummary } from './combats/combat-list.js';
export type { Career, Deeds } from './queries/analytics-queries.js';
export * from './queries/query-inputs.js';
export * from './queries/projection-queries.js';
