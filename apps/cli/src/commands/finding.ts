import type { Command } from 'commander';
import type { CombatPage, CombatSummary, RoundPage } from '#projections';
import { readOptions } from '../input.js';
import { storeCommand, type StoreOptions, withAnyRecords, withRecords } from '../options.js';
import { table } from '../table.js';
import { answer } from '../terminal.js';

/** In local time, to the minute. */
const when = (at: string): string => at && new Date(at).toLocaleString('sv').slice(0, 16);

const paged = (command: Command): Command =>
  command.option('--limit <n>', 'how many to a page').option('--cursor <cursor>', 'go on from the last page');

const more = (cursor: string | null): string => (cursor === null ? '' : `\nFor more, add --cursor ${cursor}`);

const statusOf = ({ status, damaged, forkOf }: CombatSummary): string =>
  `${damaged ? 'damaged' : status}${forkOf ? ', a fork' : ''}`;

function tellCombats({ combats, cursor }: CombatPage): string {
  if (combats.length === 0) return 'No combats.';
  const rows = combats.map((one) => [
    one.id,
    when(one.createdAt),
    one.ruleset,
    statusOf(one),
    one.round,
    one.winner,
    one.name,
  ]);
  return table(['Id', 'Started', 'Ruleset', 'Status', 'Round', 'Winner', 'Name'], rows) + more(cursor);
}

export function list(program: Command): void {
  paged(storeCommand(program, 'list', 'list the combats, newest first'))
    .option('--campaign <id>', 'only those of this campaign')
    .option('--status <status>', 'open or ended')
    .option('--ruleset <id>', 'only those under this ruleset')
    .option('--archived', 'the archived combats, in place of the others')
    .action(async (options: StoreOptions) => {
      const asked = await readOptions((await import('#projections')).ListInput, options);
      answer(options, await withAnyRecords(options, ({ projections }) => projections.list(asked)), tellCombats);
    });
}

function tellRounds({ rounds, cursor }: RoundPage): string {
  const found = rounds.map(
    ({ combat, name, round, at, seq, text }) =>
      `${when(at)}  ${combat}  ${name}, round ${round}\n  ${seq}  ${text.replace(/\s+/g, ' ')}`,
  );
  return (found.join('\n') || 'No round fits.') + more(cursor);
}

export function search(program: Command): void {
  paged(storeCommand(program, 'search [words...]', 'find rounds by what you remember of them'))
    .option('--name <name>', "a combatant's id or name, or the combat's name")
    .option('--type <type>', 'a type of event, such as SpellInterrupted')
    .option('--from <date>', 'the first day or month, such as 2026-03-14')
    .option('--to <date>', 'the last')
    .option('--campaign <id>', 'only in this campaign')
    .option('--combat <id>', 'only in this combat')
    .action(async (words: string[], options: StoreOptions) => {
      const asked = await readOptions((await import('#projections')).SearchInput, { ...options, q: words.join(' ') });
      answer(options, await withAnyRecords(options, ({ projections }) => projections.search(asked)), tellRounds);
    });
}

export function archive(program: Command): void {
  storeCommand(program, 'archive <id>', 'put a combat away, so that it counts nowhere')
    .option('--restore', 'bring it back')
    .action(async (id: string, options: StoreOptions & { restore?: boolean }) => {
      const { REFEREE } = await import('#combats');
      const filed = await withRecords(options, ({ combatArchive }) =>
        combatArchive.setArchived(id, !options.restore, REFEREE),
      );
      answer(options, filed, ({ archived }) =>
        archived ? `Combat ${id} is archived. Add --restore to bring it back.` : `Combat ${id} counts again.`,
      );
    });
}
