import Table from 'cli-table3';
import { printable } from './terminal.js';

type Cell = string | number | null | undefined;

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((edge) =>
  ['', '-mid', '-left', '-right'].map((part) => [`${edge}${part}`, ''] as const),
);

export const singleLine = (text: string): string => text.replace(/\s+/g, ' ');

/** Lays rows out in columns without borders. A column with numbers is aligned to the right. */
export function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const grid = new Table({
    head: [...head],
    chars: { ...Object.fromEntries(BORDERS), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((_, column) => (rows.some((row) => typeof row[column] === 'number') ? 'right' : 'left')),
  });
  for (const row of rows) grid.push(row.map((cell) => singleLine(printable(String(cell ?? '')))));
  return grid.toString().replace(/ +$/gm, '');
}
