#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { COMMANDS } from './commands/index.js';
import { fail } from './failure.js';
import { printable } from './terminal.js';

// `roundkeeper export ID | head` is no error.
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
for (const add of COMMANDS) add(program);

await program.parseAsync().catch(async (error: unknown) => {
  process.exitCode = await fail(error, json);
});
