import type { SaveKind } from '../commands/fight.js';

/** The saves of those who are of `level` or more, up to the next row. */
export type SavesRow = Readonly<Record<SaveKind | 'level', number>>;

/** The saves of a sheet that gives none, under a document without a table of its own. So these must never change. */
export const SAVES_BY_LEVEL: readonly SavesRow[] = [
  { level: 0, death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18 },
  { level: 1, death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 },
  { level: 4, death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 },
  { level: 7, death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 },
  { level: 10, death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 },
  { level: 13, death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 },
  { level: 16, death: 2, wands: 3, paralysis: 4, breath: 3, spells: 6 },
  { level: 19, death: 2, wands: 2, paralysis: 2, breath: 2, spells: 4 },
  { level: 22, death: 2, wands: 2, paralysis: 2, breath: 2, spells: 2 },
];
