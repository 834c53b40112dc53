export * from './combat/commands.js';
export * from './combat/fight.js';
export * from './combat/limits.js';
export * from './combat/notation.js';
export * from './combat/spelling.js';
