import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '#projections';
import { Button } from '../ui/button.js';
import { capital, percent, spaced } from '../ui/words.js';

export interface Chart {
  readonly name: string;
  readonly title: string;
  /** The column that is drawn as a bar, and one that is marked on it. */
  readonly bar: string;
  readonly mark?: string;
  readonly columns: readonly string[];
}

const FIRST_ROWS = 8;

const isRate = (column: string): boolean => column.endsWith('Rate');

function cell(row: Row, column: string): string {
  const value = row[column];
  if (typeof value !== 'number') return value ?? '–';
  return isRate(column) ? percent(value) : value.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

/** A table that is its own bar chart. */
export function BarTable({ chart: { bar, mark, columns }, rows }: { chart: Chart; rows: readonly Row[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const [subject = ''] = Object.keys(rows[0] ?? {});
  const most = isRate(bar) ? 1 : rows.reduce((high, row) => Math.max(high, Number(row[bar])), 1);
  const reach = (row: Row, column: string): string => `${(Number(row[column]) / most) * 100}%`;
  return (
    <>
      <table class="ledger bars side-0">
        <thead>
          <tr>
            <th>{capital(subject)}</th>
            <th colSpan={2}>{capital(spaced(bar))}</th>
            {columns.map((column) => (
              <th key={column} class="number">
                {capital(spaced(column))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(all ? rows : rows.slice(0, FIRST_ROWS)).map((row, at) => (
            <tr key={at}>
              <th>{cell(row, subject)}</th>
              <td class="plot">
                <span class="bar">
                  <span style={{ width: reach(row, bar) }} />
                  {mark && <i style={{ left: reach(row, mark) }} />}
                </span>
              </td>
              {[bar, ...columns].map((column) => (
                <td key={column} class="number">
                  {cell(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!all && rows.length > FIRST_ROWS && (
        <Button quiet onClick={() => setAll(true)}>
          All {rows.length}
        </Button>
      )}
    </>
  );
}
