#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addArchive } from './commands/archive.js';
import { addCampaign } from './commands/campaign.js';
import { addCopy } from './commands/copy.js';
import { addExport, addImport, addVerify } from './commands/export-import-verify.js';
import { addList, addSearch } from './commands/list-search.js';
import { addPlay } from './commands/play.js';
import { addRebuild } from './commands/rebuild.js';
import { addExplain, addReplay } from './commands/replay-explain.js';
import { addRuleset } from './commands/ruleset.js';
import { addLink, addServe } from './commands/serve-link.js';
import { addSimulate } from './commands/simulate.js';
import { addStatBlocks } from './commands/stat-blocks.js';
import { addStats } from './commands/stats.js';
import { reportError } from './common/errors.js';
import { printable } from './output/terminal.js';

// A reader that closes the pipe early, as in `roundkeeper export ID | head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`The output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});

const { version } = createRequire(import.meta.url)('../../../../package.json') as { version: string };

let json = false;
const program = new Command('roundkeeper')
  .description('A combat log with replay for old-school tabletop games.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .showHelpAfterError('Add --help to see what it takes.')
  .hook('preAction', (_program, command) => void (json = command.opts().json === true));

// `--help` lists the commands in this order. Each imports its libraries only when it runs, for a quick start.
// prettier-ignore
const COMMANDS = [
  addServe, addLink, addCopy, addPlay, addList, addSearch, addStats, addArchive, addRebuild,
  addReplay, addExplain, addVerify, addExport, addImport, addSimulate, addRuleset, addCampaign, addStatBlocks,
];
for (const add of COMMANDS) add(program);

await program.parseAsync().catch(async (error: unknown) => {
  process.exitCode = await reportError(error, json);
});
