import type { Command } from 'commander';
import type { SearchPage } from '#campaigns';
import type { CombatPage, CombatSummary } from '#projections';
import { readOptions, storeCommand, type StoreOptions } from '../common/options.js';
import { withStoreOrEmpty } from '../common/with-store.js';
import { singleLine, table } from '../output/table.js';
import { printResult } from '../output/terminal.js';

/** Such as "2026-03-14 19:30": the Swedish locale writes dates in the order of ISO 8601. */
const localTime = (at: string, timeZone?: string): string =>
  at && new Date(at).toLocaleString('sv', { timeZone }).slice(0, 16);

const withPageOptions = (command: Command): Command =>
  command.option('--limit <n>', 'how many to a page').option('--cursor <cursor>', 'go on from the last page');

const nextPageHint = (cursor: string | null): string => (cursor === null ? '' : `\nFor more, add --cursor ${cursor}`);

const statusOf = ({ status, damaged, forkOf }: CombatSummary): string =>
  `${damaged ? 'damaged' : status}${forkOf ? ', a fork' : ''}`;

function formatCombats({ combats, cursor }: CombatPage): string {
  if (combats.length === 0) return 'No combats.';
  const rows = combats.map((combat) => {
    const { id, createdAt, ruleset, status, round, rounds, winner, name } = combat;
    return [id, localTime(createdAt), ruleset, statusOf(combat), status === 'open' ? round : rounds, winner, name];
  });
  return table(['Id', 'Started', 'Ruleset', 'Status', 'Round', 'Winner', 'Name'], rows) + nextPageHint(cursor);
}

export function addList(program: Command): void {
  withPageOptions(storeCommand(program, 'list', 'list the combats, newest first'))
    .option('--campaign <id>', 'only those of this campaign')
    .option('--status <status>', 'open or ended')
    .option('--ruleset <id>', 'only those under this ruleset')
    .option('--archived', 'the archived combats, in place of the others')
    .action(async (options: StoreOptions) => {
      const filter = await readOptions((await import('#projections')).ListInput, options);
      const page = await withStoreOrEmpty(options, ({ projections }) => projections.list(filter));
      printResult(options, page, formatCombats);
    });
}

function formatRounds({ rounds, cursor, chronicle, timeZone }: SearchPage): string {
  const lines = chronicle.map(
    ({ campaign, name, at, text }) =>
      `${localTime(at, timeZone)}  ${campaign}  ${name}, chronicle\n  ${singleLine(text)}`,
  );
  const found = rounds.map(
    ({ combat, name, round, at, seq, text }) =>
      `${localTime(at, timeZone)}  ${combat}  ${name}, round ${round}\n  ${seq}  ${singleLine(text)}`,
  );
  return ([...lines, ...found].join('\n') || 'No round fits.') + nextPageHint(cursor);
}

export function addSearch(program: Command): void {
  withPageOptions(storeCommand(program, 'search [words...]', 'find rounds by what you remember of them'))
    .option('--name <name>', "a combatant's id or name, or the combat's name")
    .option('--type <type>', 'a type of event, such as SpellInterrupted')
    .option('--from <date>', 'the first day or month, such as 2026-03-14')
    .option('--to <date>', 'the last')
    .option('--time-zone <zone>', "where days begin and end (default: the campaign's, else this machine's)")
    .option('--campaign <id>', 'only in this campaign')
    .option('--combat <id>', 'only in this combat')
    .action(async (words: string[], options: StoreOptions) => {
      const filter = await readOptions((await import('#projections')).SearchInput, { ...options, q: words.join(' ') });
      const page = await withStoreOrEmpty(options, ({ campaignSearch }) => campaignSearch.search(filter));
      printResult(options, page, formatRounds);
    });
}
