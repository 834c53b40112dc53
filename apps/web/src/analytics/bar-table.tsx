import { upperFirst } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnalyticsRow } from '../api/types.js';
import { Button } from '../ui/index.js';
import { camelToLabel, displayName, formatPercent } from '../utils/format.js';

export interface Chart {
  readonly name: string;
  readonly title: string;
  /** `bar` names the column that is drawn as a bar, and `mark` a column that is drawn as a tick on that bar. */
  readonly bar: string;
  readonly mark?: string;
  readonly columns: readonly string[];
}

const FIRST_ROWS = 8;

const isRate = (column: string): boolean => column.endsWith('Rate');

function formatCell(row: AnalyticsRow, column: string): string {
  const value = row[column];
  if (typeof value !== 'number') return value ?? '–';
  return isRate(column) ? formatPercent(value) : value.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

export interface Named {
  readonly id: string;
  readonly name?: string;
}

function rowLabel(row: AnalyticsRow, column: string, named: readonly Named[]): string {
  const label = formatCell(row, column);
  if (column === 'action') return camelToLabel(label);
  return column === 'combatant' ? displayName(label, named.find(({ id }) => id === label)?.name) : upperFirst(label);
}

interface Props {
  chart: Chart;
  rows: readonly AnalyticsRow[];
  named?: readonly Named[];
}

/** A table with one of its columns drawn as a bar chart. */
export function BarTable({ chart, rows, named = [] }: Props): JSX.Element {
  const { bar, mark, columns } = chart;
  const [showAll, setShowAll] = useState(false);
  const [labelColumn = ''] = Object.keys(rows[0] ?? {});
  const scaleMax = isRate(bar) ? 1 : rows.reduce((high, row) => Math.max(high, Number(row[bar])), 1);
  const barLength = (row: AnalyticsRow, column: string): string => `${(Number(row[column]) / scaleMax) * 100}%`;
  return (
    <>
      <table class="data-table bar-table side-0">
        <thead>
          <tr>
            <th>{upperFirst(labelColumn)}</th>
            <th colSpan={2}>{camelToLabel(bar)}</th>
            {columns.map((column) => (
              <th key={column} class="number">
                {camelToLabel(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(showAll ? rows : rows.slice(0, FIRST_ROWS)).map((row, index) => (
            <tr key={index}>
              <th>{rowLabel(row, labelColumn, named)}</th>
              <td class="bar-cell">
                <span class="bar">
                  <span style={{ width: barLength(row, bar) }} />
                  {mark && <i style={{ left: barLength(row, mark) }} />}
                </span>
              </td>
              {[bar, ...columns].map((column) => (
                <td key={column} class="number">
                  {formatCell(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!showAll && rows.length > FIRST_ROWS && (
        <Button quiet onClick={() => setShowAll(true)}>
          All {rows.length}
        </Button>
      )}
    </>
  );
}
