export * from './read-stat-blocks.js';
