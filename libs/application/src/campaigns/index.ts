export { Campaigns } from './campaigns.js';
export * from './input.js';
export type * from './views.js';
