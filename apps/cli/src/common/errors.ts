import { CommanderError } from 'commander';
import { printJson, warn } from '../output/terminal.js';

export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** A mistake in the arguments or options, as opposed to a request that was refused. */
export class UsageError extends Error {}

/** Prints why a command failed, and gives its exit code. */
export async function reportError(error: unknown, json: boolean): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  const { toProblemDetails } = await import('../../../server/src/http/problem-details.js');
  const problem = toProblemDetails(error);
  if (problem && json) printJson(problem);
  warn(problem?.detail ?? (error instanceof Error ? error.message : String(error)));
  return error instanceof UsageError ? EXIT_USAGE : EXIT_REFUSED;
}
