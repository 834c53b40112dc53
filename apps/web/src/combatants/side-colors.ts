import type { CombatState } from '../api/types.js';

/** The stylesheet defines this many `side-N` classes. */
const SIDE_COLORS = 6;

export const colorClassAt = (index: number): string => `side-${index % SIDE_COLORS}`;

export const sideColorClass = ({ sides }: CombatState, side = ''): string =>
  colorClassAt(Math.max(0, sides.indexOf(side)));
