import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makeFolder } from '#event-store';
import { invalid } from '#input';

export interface RefereeToken {
  readonly token: string;
  /** The file that holds the token, unless it came from the environment. */
  readonly file?: string;
}

function validToken(token: string, source: string): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw invalid('', `The token in ${source} must be letters, digits and punctuation in ASCII, with no spaces.`);
}

/** The referee's token: `ROUNDKEEPER_TOKEN`, or else the data folder's own, which is made on first use. */
export function refereeToken(dataFolder: string): RefereeToken {
  const given = process.env.ROUNDKEEPER_TOKEN?.trim();
  if (given) return { token: validToken(given, 'ROUNDKEEPER_TOKEN') };
  const file = resolve(dataFolder, 'token');
  if (!existsSync(file)) makeToken(dataFolder, file);
  return { token: validToken(readFileSync(file, 'utf8').trim(), file), file };
}

/** A hard link appears whole and never replaces a file, so when two processes race, the first one's token stands. */
function makeToken(dataFolder: string, file: string): void {
  makeFolder(dataFolder);
  const draft = join(dataFolder, `token.${randomBytes(6).toString('hex')}`);
  writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
