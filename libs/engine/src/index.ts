export * from './combat/index.js';
export * from './rulesets.js';
export { SegmentSpent } from './segments/cost.js';
export * from './timeline/index.js';
