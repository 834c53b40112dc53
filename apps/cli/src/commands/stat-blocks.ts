import { type Command, Option } from 'commander';
import { EXIT_REFUSED } from '../common/errors.js';
import { wholeNumber } from '../common/options.js';
import { printResult, warn } from '../output/terminal.js';
import { readText } from '../common/read-file.js';

interface StatBlocksOptions {
  readonly armour?: string;
  readonly hitDie?: number;
  readonly json?: boolean;
}

async function run(file: string, { json, ...settings }: StatBlocksOptions): Promise<void> {
  const { readInput } = await import('#input');
  const { readStatBlocks, StatBlocksInput } = await import('#stat-blocks');
  const { stringify } = await import('yaml');
  const result = readStatBlocks(readInput(StatBlocksInput, { text: await readText(file), ...settings }));
  printResult({ json }, result, ({ combatants }) => stringify(combatants, { aliasDuplicateObjects: false }).trimEnd());
  if (!json) for (const { line, text, reason } of result.unread) warn(`Line ${line}, "${text}". ${reason}`);
  if (result.combatants.length === 0) process.exitCode = EXIT_REFUSED;
}

export function addStatBlocks(program: Command): void {
  program
    .command('stat-blocks <file>')
    .description('turn stat blocks into combatants for a script')
    .addOption(new Option('--armour <scale>', 'how to read bare armour classes').choices(['descending', 'ascending']))
    .option('--hit-die <faces>', 'the faces of a hit die (default: 8)', wholeNumber(2))
    .option('--json', 'print what the API would')
    .action(run);
}
