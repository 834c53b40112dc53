import { type Command, InvalidArgumentError, Option } from 'commander';
import type { InputClass } from '#input';
import { UsageError } from './errors.js';

export interface StoreOptions {
  readonly data: string;
  readonly store?: string;
  readonly json?: boolean;
}

/** Makes an option that an environment variable can set too. An empty variable counts as unset. */
export function envOption(flags: string, description: string, variable: string): Option {
  const option = new Option(flags, description);
  return process.env[variable] === '' ? option : option.env(variable);
}

export const dataOption = (): Option =>
  envOption('--data <dir>', 'the data folder', 'ROUNDKEEPER_DATA').default('.roundkeeper');

export const storeOption = (): Option =>
  envOption('--store <url>', 'esdb://… keeps the log in EventStoreDB, not in the data folder', 'ROUNDKEEPER_STORE');

/** Adds a command that takes `--data`, `--store` and `--json`. */
export const storeCommand = (parent: Command, usage: string, description: string): Command =>
  parent
    .command(usage)
    .description(description)
    .addOption(dataOption())
    .addOption(storeOption())
    .option('--json', 'print what the API would');

/** Makes a parser for an option or an argument. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };

/** Validates a command's options with the class that the API uses for the same fields. */
export async function readOptions<T extends object>(Input: InputClass<T>, options: object): Promise<T> {
  const { fieldsOf, Problem, readInput } = await import('#input');
  const names = fieldsOf(Input).map(({ name }) => name);
  try {
    return readInput(Input, Object.fromEntries(Object.entries(options).filter(([key]) => names.includes(key))));
  } catch (error) {
    throw error instanceof Problem ? new UsageError(error.message) : error;
  }
}
