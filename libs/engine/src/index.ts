export * from './combat/index.js';
export * from './rulesets.js';
export { SegmentSpent } from './segments/cost.js';
export * from './timeline/index.js';
export { DeclarationsRevealed } from './maneuver/revealing.js';
export type { ManeuverView, MeleeView } from './maneuver/view.js';
