export * from './services.js';
export { HeavyWork } from './background/heavy-work.js';
export type { SerializedAnswer } from './background/jobs.js';
