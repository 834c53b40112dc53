export * from './simulation-input.js';
export * from './comparison.js';
export * from './limits.js';
export * from './odds.js';
export * from './simulations.js';
