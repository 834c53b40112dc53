export * from './problem.js';
export * from './input/index.js';
export * from './stat-blocks/index.js';
