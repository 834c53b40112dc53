import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../dist/apps/cli/src/main.js', import.meta.url));

const folders: string[] = [];
const removeFolders = () => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));
if (typeof afterAll === 'function') afterAll(removeFolders);
else process.once('exit', removeFolders);

/** Makes an empty folder, which is removed when the tests of this file are over. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-'));
  folders.push(folder);
  return folder;
}

export interface Launch {
  env?: Record<string, string | undefined>;
  cwd?: string;
}

/** Starts the built `roundkeeper` command, without the ROUNDKEEPER_ variables of whoever runs the tests. */
export function launch(args: string[], { env, cwd }: Launch = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('ROUNDKEEPER_'));
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return { child, printed, exited };
}

/** Runs the built `roundkeeper` command to its end. */
export async function roundkeeper(args: string[], { input = '', ...options }: Launch & { input?: string } = {}) {
  const { child, printed, exited } = launch(args, options);
  child.stdin.on('error', () => {}).end(input);
  return { code: await exited, ...printed };
}
