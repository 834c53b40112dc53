export * from './feeds.js';
export * from './messages.js';
