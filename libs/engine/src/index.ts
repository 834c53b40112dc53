export * from './combat/index.js';
export * from './rulesets.js';
