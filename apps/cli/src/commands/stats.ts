import { type Command, Option } from 'commander';
import type { DiceFairness, ReportName, ReportRow, Scope } from '#projections';
import type { Services } from '#services';
import { WrongUse } from '../failure.js';
import { readOptions } from '../input.js';
import { storeCommand, type StoreOptions, withAnyRecords } from '../options.js';
import { table } from '../table.js';
import { say, sayJson } from '../terminal.js';

type Topic = ReportName | 'dice';
type Report = { rows: ReportRow[] } | { dice: DiceFairness[] };

const titled = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

function cell(column: string, value: ReportRow[string]): ReportRow[string] {
  if (typeof value !== 'number') return value;
  return column.endsWith('Rate') ? Math.round(value * 100) : Number(value.toFixed(column === 'p' ? 4 : 2));
}

function rowsIn(report: Report): ReportRow[] {
  if ('rows' in report) return report.rows;
  return report.dice.map(({ sides, faces, ...die }) => ({ die: `d${sides}`, ...die, faces: faces.join(' ') }));
}

function tabled(rows: readonly ReportRow[]): string {
  const columns = Object.keys(rows[0] ?? {}).filter((name) => name !== 'character' || rows.some((row) => row[name]));
  return table(
    columns.map((column) => titled(column) + (column.endsWith('Rate') ? ' %' : '')),
    rows.map((row) => columns.map((column) => cell(column, row[column] ?? null))),
  );
}

function tell(reports: readonly (readonly [Topic, Report])[]): string {
  const told = reports.flatMap(([topic, report]) => {
    const rows = rowsIn(report);
    return rows.length > 0 ? `${topic.toUpperCase()}\n${tabled(rows)}` : [];
  });
  return told.join('\n\n') || 'Nothing to count yet.';
}

const report = ({ projections }: Services, topic: Topic, scope: Scope): Promise<Report> =>
  topic === 'dice' ? projections.dice(scope) : projections.report(topic, scope);

async function run(typed: string | undefined, options: StoreOptions & { csv?: boolean }): Promise<void> {
  const { asCsv, columnsOf, diceAsCsv, REPORT_NAMES } = await import('#projections');
  const known: Topic[] = [...REPORT_NAMES, 'dice'];
  const topics = known.filter((topic) => topic === (typed?.toLowerCase() ?? topic));
  if (topics.length === 0 || (options.csv && topics.length > 1)) throw new WrongUse(`Name one of ${known.join(', ')}.`);
  const scope = await readOptions((await import('#projections')).ScopeInput, options);
  const reports = await withAnyRecords(options, (keeper) =>
    Promise.all(topics.map(async (topic) => [topic, await report(keeper, topic, scope)] as const)),
  );
  const [topic, one] = reports[0] as (typeof reports)[number];
  if (options.json) sayJson(typed === undefined ? Object.fromEntries(reports) : one);
  else if (!options.csv) say(tell(reports));
  else process.stdout.write('dice' in one ? diceAsCsv(one.dice) : asCsv(columnsOf(topic as ReportName), one.rows));
}

export function stats(program: Command): void {
  const topics = 'attacks, weapons, fights, initiative, spells, shots, segments, combatants or dice';
  storeCommand(program, 'stats [figures]', `count ${topics}; all by default`)
    .option('--combat <id>', 'only this combat')
    .option('--campaign <id>', 'only this campaign')
    .option('--character <id>', 'only this character of the campaign')
    .addOption(new Option('--csv', 'print one kind of figures for a spreadsheet').conflicts('json'))
    .action(run);
}
