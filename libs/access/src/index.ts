export { type IdentifiedCaller, type Link, type Role, roleOf } from './permissions/link.js';
export { LinkInput, LinkScopeInput } from './links/link-input.js';
export type { LinkView } from './links/link-stream.js';
export { Links } from './links/links.js';
export { CombatList } from './player-view/combat-list.js';
export { filterEvents } from './player-view/filter-entry-events.js';
export { HEALTHS } from './player-view/filter-state.js';
export { filterVerdict } from './player-view/filter-verdict.js';
export { PlayerKnowledge } from './player-view/player-knowledge.js';
