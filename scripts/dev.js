// `npm run dev`: runs the server and the console from source, and reloads each when its files change.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import concurrently from 'concurrently';

const HOST = '127.0.0.1';
const DATA = '.roundkeeper-dev';

const program = new Command('npm run dev --')
  .option('--port <n>', "the console's port; the server takes the next one", Number, 3100)
  .parse();
const { port } = program.opts();
if (!Number.isInteger(port) || port < 1 || port > 65534)
  program.error('--port must be a whole number from 1 to 65534.');

// These replace whatever the shell has set for a real service, so that its log and token are never used.
const env = {
  ROUNDKEEPER_HOST: HOST,
  ROUNDKEEPER_PORT: String(port + 1),
  ROUNDKEEPER_DATA: DATA,
  ROUNDKEEPER_STORE: '',
  ROUNDKEEPER_TOKEN: '',
};

const { commands, result } = concurrently(
  [
    { name: 'server', command: 'nest start --watch --preserveWatchOutput --no-shell -- serve', env },
    { name: 'console', command: `vite apps/web --host ${HOST} --port ${port} --strictPort --logLevel warn`, env },
  ],
  { prefix: 'name', killOthersOn: ['success', 'failure'] },
);

const [server] = commands;
server.stdout.subscribe((output) => {
  if (!output.includes('is listening on')) return;
  const token = readFileSync(`${DATA}/token`, 'utf8').trim();
  console.log(`\nOpen the referee's console: http://${HOST}:${port}/#token=${encodeURIComponent(token)}\n`);
});

// concurrently has already printed why a command failed.
await result.catch(() => (process.exitCode = 1));
