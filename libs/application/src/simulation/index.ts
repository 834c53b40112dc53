export { SimulationInput } from './input.js';
export { SIMULATION_LIMITS } from './limits.js';
export type { Odds } from './odds.js';
export { Simulations } from './simulations.js';
