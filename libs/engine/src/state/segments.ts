import { recordsSegments } from '../documents/editions.js';
import type { Combat, Ruleset } from './ruleset.js';
import type { Sheet } from './sheet.js';

/** Gives the segments that a round grants for a sheet, if the combat's rules count segments and put them in events. */
export function segmentsToRecord({ ruleset }: Combat): ((sheet: Sheet) => number) | undefined {
  if (!ruleset.segmentsFor || !recordsSegments(ruleset.document)) return undefined;
  return (sheet) => grantedSegments(ruleset, sheet, undefined);
}

/** The segments that an event grants: those that it records, or else those that the combat's own rules give. */
export const grantedSegments = (ruleset: Ruleset, sheet: Sheet, recorded: number | undefined): number =>
  recorded ?? ruleset.segmentsFor?.(ruleset.document, sheet) ?? 0;
