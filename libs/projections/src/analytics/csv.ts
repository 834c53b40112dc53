import { stringify } from 'csv-stringify/sync';
import type { DiceFairness } from './dice-fairness.js';
import type { ReportRow } from './report-definitions.js';

/** CSV for a spreadsheet: the byte-order mark says that this is UTF-8, and a name such as =1+1 stays text. */
export const asCsv = (columns: readonly string[], rows: readonly ReportRow[]): string =>
  stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // In some locales a spreadsheet starts a new cell at a semicolon.
    quoted_match: /[;\t]/,
  });

/** A row for each face, so that a spreadsheet can chart them. */
export const diceAsCsv = (dice: readonly DiceFairness[]): string =>
  asCsv(
    ['sides', 'source', 'face', 'count', 'rolls', 'chiSquare', 'p', 'verdict'],
    dice.flatMap(({ faces, ...die }) => faces.map((count, index) => ({ ...die, face: index + 1, count }))),
  );
