export * from './combats/list.js';
export * from './figures/dice.js';
export * from './figures/figures.js';
export * from './figures/reports.js';
export * from './figures/totals.js';
export * from './queries/csv.js';
export * from './queries/inputs.js';
export * from './queries/projection-queries.js';
