export * from './input.js';
export type * from './views.js';
