import { createRequire } from 'node:module';
import { sum, sumBy } from 'es-toolkit/math';

interface JStat {
  readonly chisquare: { cdf(x: number, degreesOfFreedom: number): number };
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

function chanceOfAtLeast(chiSquare: number, degreesOfFreedom: number): number {
  const jStat = createRequire(import.meta.url)('jstat') as JStat;
  return degreesOfFreedom === 0 ? 1 : Math.min(1, Math.max(0, 1 - jStat.chisquare.cdf(chiSquare, degreesOfFreedom)));
}

export function fairnessOf(source: DiceFairness['source'], faces: readonly number[]): DiceFairness {
  const sides = faces.length;
  const rolls = sum(faces);
  const expected = rolls / sides;
  const chiSquare = sumBy(faces, (times) => (times - expected) ** 2) / expected;
  const p = expected < LEAST_EXPECTED ? null : chanceOfAtLeast(chiSquare, sides - 1);
  const verdict = p === null ? 'too few rolls' : p < SUSPECT_BELOW ? 'looks uneven' : 'looks fair';
  return { sides, source, rolls, faces, chiSquare, p, verdict };
}
