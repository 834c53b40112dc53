export * from './read-stat-blocks.js';
export * from './read-gear.js';
