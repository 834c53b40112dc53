import { loadDossier } from '../combats/rows.js';
import type { Tables } from '../tables.js';
import { type ReportName, REPORTS } from './figures.js';
import { type Cells, keyOf, partsOf, Tally } from './tally.js';

/** One combat, one campaign, a character of a campaign, or with none of them, everything. */
export interface Scope {
  readonly combat?: string;
  readonly campaign?: string;
  readonly character?: string;
}

interface Cell {
  readonly figure: string;
  readonly character: string;
  /** Within its combat, and beyond it. */
  readonly subject: string;
  readonly widerSubject: string;
  /** A copy of the whole fight's figure, which counts for that character alone. */
  readonly personal: boolean;
}

function cellOf(key: string): Cell {
  const [figure = '', character = '', subject = '', kin] = partsOf(key);
  const by = figure === 'dice' ? 'die' : REPORTS[figure as ReportName].by;
  const personal = by === 'ruleset' && character !== '';
  if (by !== 'combatant') return { figure, character, subject, widerSubject: subject, personal };
  return { figure, character, subject: keyOf(subject, character), widerSubject: keyOf(kin, character), personal };
}

const nameOf = (campaign?: string, character?: string): string => keyOf(campaign, character);

/** Changes to the running totals of every scope wider than a combat. */
export class Totals {
  private readonly changes = new Tally();

  add(campaign: string | null, change: Tally): void {
    for (const [key, sums] of change.cells()) {
      const { figure, character, widerSubject, personal } = cellOf(key);
      const addTo = (scope: string): void => this.changes.add(keyOf(scope, figure, widerSubject), sums);
      if (!personal) addTo(nameOf());
      if (campaign === null) continue;
      if (!personal) addTo(nameOf(campaign));
      if (character) addTo(nameOf(campaign, character));
    }
  }

  write(tables: Tables): void {
    const where = 'where scope = ? and figure = ? and subject = ?';
    for (const [key, change] of this.changes.cells()) {
      const [campaign, character, figure = '', ...subject] = partsOf(key);
      const row = [nameOf(campaign, character), figure, keyOf(...subject)];
      const stored = tables.get<{ sums: string }>(`select sums from totals ${where}`, ...row);
      const before = JSON.parse(stored?.sums ?? '[]') as number[];
      const sums = change.map((amount, index) => amount + (before[index] ?? 0));
      if (sums.every((sum) => sum === 0)) tables.run(`delete from totals ${where}`, ...row);
      else tables.run('insert or replace into totals values (?, ?, ?, ?)', ...row, JSON.stringify(sums));
    }
  }
}

/** The sums of one figure in one combat's tally, by subject; only a character's, if one is given. */
export function cellsWithin(tally: Tally | undefined, name: string, only?: string): Cells {
  const sums = new Tally();
  for (const [key, amounts] of tally?.cells() ?? []) {
    const { figure, character, subject, widerSubject, personal } = cellOf(key);
    if (figure !== name) continue;
    if (only === undefined && !personal) sums.add(subject, amounts);
    else if (only === character) sums.add(widerSubject, amounts);
  }
  return sums.cells();
}

/** The sums of one figure, by subject. */
export function cellsOf(tables: Tables, figure: ReportName | 'dice', { combat, campaign, character }: Scope): Cells {
  if (combat !== undefined) return cellsWithin(loadDossier(tables, combat)?.figures(), figure, character);
  return tables
    .all<{ subject: string; sums: string }>(
      'select subject, sums from totals where scope = ? and figure = ?',
      nameOf(campaign, character),
      figure,
    )
    .map(({ subject, sums }) => [subject, JSON.parse(sums) as number[]]);
}
