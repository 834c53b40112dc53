import { createRequire } from 'node:module';
import type { Tables } from '../tables.js';
import { cellsOf, type Scope } from './totals.js';

interface JStat {
  readonly chisquare: { cdf(x: number, freedom: number): number };
}

/** The chi-square test holds once each face is expected this often. */
const LEAST_EXPECTED = 5;
const SUSPECT_BELOW = 0.01;

export interface DiceFairness {
  readonly sides: number;
  readonly source: 'server' | 'table';
  readonly rolls: number;
  /** How often each face came up, from 1. */
  readonly faces: readonly number[];
  readonly chiSquare: number;
  /** The chance that a fair die is at least this uneven; null with too few rolls. */
  readonly p: number | null;
  readonly verdict: 'too few rolls' | 'looks fair' | 'looks uneven';
}

function chanceOfAtLeast(chiSquare: number, freedom: number): number {
  const jStat = createRequire(import.meta.url)('jstat') as JStat;
  return freedom === 0 ? 1 : Math.min(1, Math.max(0, 1 - jStat.chisquare.cdf(chiSquare, freedom)));
}

export function fairnessOf(source: DiceFairness['source'], faces: readonly number[]): DiceFairness {
  const sides = faces.length;
  const rolls = faces.reduce((sum, times) => sum + times, 0);
  const expected = rolls / sides;
  const chiSquare = faces.reduce((sum, times) => sum + (times - expected) ** 2, 0) / expected;
  const p = expected < LEAST_EXPECTED ? null : chanceOfAtLeast(chiSquare, sides - 1);
  const verdict = p === null ? 'too few rolls' : p < SUSPECT_BELOW ? 'looks uneven' : 'looks fair';
  return { sides, source, rolls, faces, chiSquare, p, verdict };
}

export function diceFairness(tables: Tables, scope: Scope): DiceFairness[] {
  return cellsOf(tables, 'dice', scope)
    .map(([die, faces]) => fairnessOf(die.endsWith('table') ? 'table' : 'server', faces))
    .sort((a, b) => a.sides - b.sides || a.source.localeCompare(b.source));
}
