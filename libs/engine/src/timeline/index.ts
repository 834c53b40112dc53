export * from './entry.js';
export { standingCorrections, subjectOf } from './intents.js';
export * from './next-entry.js';
export * from './revisions.js';
export * from './same.js';
export * from './telling.js';
export * from './timeline.js';
