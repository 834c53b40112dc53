import { CommanderError } from 'commander';
import { sayJson, warn } from './terminal.js';

export const REFUSED = 1;
export const WRONG_USE = 2;

/** The command line itself is at fault. */
export class WrongUse extends Error {}

/** Says why a command failed, and gives its exit code. */
export async function fail(error: unknown, json: boolean): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USE;
  const { toProblemDetails } = await import('../../server/src/http/problem-details.js');
  const problem = toProblemDetails(error);
  if (problem && json) sayJson(problem);
  warn(problem?.detail ?? (error instanceof Error ? error.message : String(error)));
  return error instanceof WrongUse ? WRONG_USE : REFUSED;
}
