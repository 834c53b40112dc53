import { type Command, Option } from 'commander';
import { REFUSED } from '../failure.js';
import { readText } from '../files.js';
import { wholeNumber } from '../options.js';
import { answer, warn } from '../terminal.js';

interface Options {
  readonly armour?: string;
  readonly hitDie?: number;
  readonly json?: boolean;
}

async function run(file: string, { json, ...habits }: Options): Promise<void> {
  const { readInput } = await import('#input');
  const { readStatBlocks, StatBlocksInput } = await import('#stat-blocks');
  const { LIMITS } = await import('#engine');
  const { stringify } = await import('yaml');
  const read = readStatBlocks(
    readInput(StatBlocksInput, { text: await readText(file, LIMITS.requestBytes), ...habits }),
  );
  answer({ json }, read, ({ combatants }) => stringify(combatants, { aliasDuplicateObjects: false }).trimEnd());
  if (!json) for (const { line, text, reason } of read.unread) warn(`Line ${line}, "${text}". ${reason}`);
  if (read.combatants.length === 0) process.exitCode = REFUSED;
}

export function statBlocks(program: Command): void {
  program
    .command('stat-blocks <file>')
    .description('turn stat blocks into combatants for a script')
    .addOption(new Option('--armour <scale>', 'how to read bare armour classes').choices(['descending', 'ascending']))
    .option('--hit-die <faces>', 'the faces of a hit die (default: 8)', wholeNumber(2))
    .option('--json', 'print what the API would')
    .action(run);
}
