import type { DiceFairness, ReportName, ReportRow } from '#projections';
import { table } from './table.js';

export type Topic = ReportName | 'dice';
export type Report = { rows: ReportRow[] } | { dice: DiceFairness[] };

/** Turns "hitRate" into "Hit rate". */
const columnTitle = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

function roundCell(column: string, value: ReportRow[string]): ReportRow[string] {
  if (typeof value !== 'number') return value;
  return column.endsWith('Rate') ? Math.round(value * 100) : Number(value.toFixed(column === 'p' ? 4 : 2));
}

type NameOf = (id: string) => string;

function withName({ character, ...row }: ReportRow, nameOf: NameOf): ReportRow {
  return typeof row.combatant === 'string' ? { ...row, combatant: nameOf(row.combatant) } : row;
}

function rowsIn(report: Report, nameOf: NameOf): ReportRow[] {
  if ('rows' in report) return report.rows.map((row) => withName(row, nameOf));
  return report.dice.map(({ sides, faces, ...die }) => ({ die: `d${sides}`, ...die, faces: faces.join(' ') }));
}

function reportTable(rows: readonly ReportRow[]): string {
  const columns = Object.keys(rows[0] ?? {});
  return table(
    columns.map((column) => columnTitle(column) + (column.endsWith('Rate') ? ' %' : '')),
    rows.map((row) => columns.map((column) => roundCell(column, row[column] ?? null))),
  );
}

export function formatReports(reports: readonly (readonly [Topic, Report])[], nameOf: NameOf): string {
  const sections = reports.flatMap(([topic, report]) => {
    const rows = rowsIn(report, nameOf);
    return rows.length > 0 ? `${topic.toUpperCase()}\n${reportTable(rows)}` : [];
  });
  return sections.join('\n\n') || 'Nothing to count yet.';
}
