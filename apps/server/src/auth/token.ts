import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makeFolder } from '#event-store';
import { invalid } from '#input';

export interface RefereeToken {
  readonly token: string;
  /** Where it is kept, unless it came from the environment. */
  readonly file?: string;
}

function checked(token: string, source: string): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw invalid('', `The token in ${source} must be letters, digits and punctuation in ASCII, with no spaces.`);
}

/** The referee's token: `ROUNDKEEPER_TOKEN`, or else the data folder's own, which is made on first use. */
export function refereeToken(data: string): RefereeToken {
  const given = process.env.ROUNDKEEPER_TOKEN?.trim();
  if (given) return { token: checked(given, 'ROUNDKEEPER_TOKEN') };
  const file = resolve(data, 'token');
  if (!existsSync(file)) makeToken(data, file);
  return { token: checked(readFileSync(file, 'utf8').trim(), file), file };
}

/** A link appears whole or not at all, and never replaces a file: of two processes, the first one's token stands. */
function makeToken(data: string, file: string): void {
  makeFolder(data);
  const draft = join(data, `token.${randomBytes(6).toString('hex')}`);
  writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
