import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const TOKEN = 'bench-token-0123456789abcdef';

const CLI = fileURLToPath(new URL('../../../dist/apps/cli/src/main.js', import.meta.url));
const PEAK_MEMORY = new URL('peak-memory.js', import.meta.url).href;
const TIMEOUT_MS = 600_000;

/** Runs a script that ends with this process at the latest. `ended` gives its peak resident memory in MB. */
export function launch(script, args, execArgv = process.execArgv) {
  const child = fork(script, args, {
    execArgv: [...execArgv, '--import', PEAK_MEMORY],
    env: { ...process.env, ROUNDKEEPER_TOKEN: TOKEN, ROUNDKEEPER_STORE: '' },
    silent: true,
    timeout: TIMEOUT_MS,
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (bytes) => (printed[name] += bytes));
  const ended = once(child, 'close').then(([code]) => {
    if (code !== 0) throw new Error(`${script} failed: ${printed.stderr}`);
    return Number(/peak (\d+)/.exec(printed.stderr)[1]) / 1e6;
  });
  return { child, printed, ended };
}

export const roundkeeper = (...args) => launch(CLI, args);

/** Waits for a server to name its port. `stop` gives its peak memory. */
export async function listening({ child, printed, ended }) {
  let found;
  while (!(found = /listening on \S+:(\d+)\n/.exec(printed.stdout))) {
    await Promise.race([once(child.stdout, 'data'), ended]);
  }
  ended.catch(console.error);
  return { port: Number(found[1]), stop: () => (child.kill(), ended) };
}

export const startService = (data, execArgv) =>
  listening(launch(CLI, ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data], execArgv));
