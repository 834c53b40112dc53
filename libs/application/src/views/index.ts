export {
  type Career,
  columnsOf,
  type CombatPage,
  type CombatSummary,
  type Fairness,
  FIGURE_NAMES,
  type FigureName,
  type Row,
  type Scope,
} from '#projections';
export * from './csv.js';
export * from './inputs.js';
export type { RoundFound, RoundPage } from './views.js';
