export * from './link-input.js';
export * from './links.js';
export type { LinkView } from './register.js';
export { reaches } from './scope.js';
export { type Health, HEALTHS, type SeenCombatant } from './seen-state.js';
export * from './seen-verdict.js';
export * from './seen-list.js';
