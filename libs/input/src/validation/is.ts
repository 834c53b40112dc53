// The value types, which are used as `is.id` or `is.listOf(…)` in the decorators of input classes.
export * from './composite-types.js';
export * from './scalar-types.js';
