import type { Parsed } from './parsed-value.js';

/** Morale on 2d6. Other games' scales, such as "Steady (11-12)" or "60%", are given back unused. */
export function readMorale(text: string): Parsed<number | undefined> {
  const match = /^(\d{1,2})(?![\d%]|-\d|d\d)/.exec(text);
  const value = Number(match?.[1]);
  return match && value >= 2 && value <= 12
    ? { value, rest: text.slice(match[0].length) }
    : { value: undefined, rest: text };
}
