export * from './collections.js';
export { object } from './fields.js';
export * from './scalars.js';
