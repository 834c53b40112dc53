export * from './link-input.js';
export * from './links.js';
export type { LinkView } from './register.js';
export { type Health, HEALTHS, type SeenCombatant } from './seen-state.js';
export * from './seen-verdict.js';
export * from './seen-campaign.js';
export * from './seen-list.js';
