import { wholeLabel } from './stat-labels.js';
import type { Line } from './line.js';

interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

const NAME_COLUMN = /^(name|monsters?|creatures?|foe|npc|)$/i;
const COUNT_COLUMN = /^(#|no\.?|number)$/i;
const CAPTION = /^(stat(istic)?s?|attributes?|property|field|trait|values?|)$/i;
const MOST_COLUMNS = 40;

const labelled = (label: string, value: string): string => `${label.replace(/:$/, '')}: ${value}`;

/** Writes each Markdown or tab-separated table as lines of labels and values. */
export function withoutTables(lines: readonly Line[]): Line[] {
  const parts: Line[][] = [];
  let rows: Row[] = [];
  for (const line of [...lines, { number: 0, text: '' }]) {
    if (line.text.includes('|')) {
      const cells = line.text.replace(/^\|(.*?)\|?$/, '$1').split('|');
      if (/[^-:| +]/.test(line.text)) rows.push({ number: line.number, cells: cells.map((cell) => cell.trim()) });
    } else if (line.text !== '' || !(rows[0] && isHeader(rows[0])) || line.number === 0) {
      parts.push(tableLines(rows), [line]);
      rows = [];
    }
  }
  return parts.flat();
}

function isHeader({ cells }: Row): boolean {
  const labels = cells.map(wholeLabel);
  return (
    cells.length <= MOST_COLUMNS &&
    labels.includes('ac') &&
    cells.every((cell, column) => labels[column] ?? (cell.length < 40 && !/\d/.test(cell))) &&
    labels.filter(Boolean).length > 1
  );
}

function tableLines(rows: readonly Row[]): Line[] {
  const armour = rows.find(({ cells }) => wholeLabel(cells[0] ?? '') === 'ac' && !isHeader({ number: 0, cells }));
  const values = armour?.cells.slice(1).filter(Boolean) ?? [];
  if (values.length > 1 && values.length <= MOST_COLUMNS && values.every((cell) => /^-?\d/.test(cell))) {
    return values.flatMap((_, index) => columnLines(rows, index + 1));
  }
  let header: Row | undefined;
  return rows.flatMap((row) => {
    if (isHeader(row)) header = row;
    else return { number: row.number, text: header ? monsterRow(header.cells, row.cells) : pairs(row.cells) };
    return [];
  });
}

/** A table with a column for each monster, whose name is at the top. */
function columnLines(rows: readonly Row[], column: number): Line[] {
  return rows.map(({ number, cells }, index) => {
    const [label = '', value = ''] = [cells[0], cells[column]];
    if (index === 0 && !wholeLabel(label)) return { number, text: value, heading: true };
    return { number, text: value && labelled(label, value) };
  });
}

/** A table with a row for each monster. */
function monsterRow(header: readonly string[], cells: readonly string[]): string {
  const named = header.findIndex((title) => NAME_COLUMN.test(title));
  const nameColumn = named < 0 && !wholeLabel(header[0] ?? '') ? 0 : named;
  const fields = cells.flatMap((cell, column) => {
    const title = header[column] ?? '';
    if (column === nameColumn || /^-?$/.test(cell)) return [];
    return labelled(COUNT_COLUMN.test(title) ? 'Count' : title, cell);
  });
  return nameColumn < 0 ? fields.join('; ') : labelled(cells[nameColumn] ?? '', fields.join('; '));
}

function pairs(cells: readonly string[]): string {
  if (cells.every((cell) => CAPTION.test(cell))) return '';
  const filled = cells.filter(Boolean);
  return filled
    .map((cell, index) => (index === filled.length - 1 ? cell : wholeLabel(cell) ? labelled(cell, '') : `${cell}; `))
    .join('');
}
