import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Roundkeeper } from '#application';

export interface StoreOptions {
  readonly data: string;
  readonly store?: string;
  readonly json?: boolean;
}

/** An option that a variable of the environment can set too. An empty variable counts as unset. */
export function setting(flags: string, description: string, variable: string): Option {
  const option = new Option(flags, description);
  return process.env[variable] === '' ? option : option.env(variable);
}

export const dataOption = (): Option =>
  setting('--data <dir>', 'the data folder', 'ROUNDKEEPER_DATA').default('.roundkeeper');

export const storeOption = (): Option =>
  setting('--store <url>', 'esdb://… keeps the log in EventStoreDB, not in the data folder', 'ROUNDKEEPER_STORE');

/** Adds a command that takes `--data`, `--store` and `--json`. */
export const storeCommand = (parent: Command, usage: string, description: string): Command =>
  parent
    .command(usage)
    .description(description)
    .addOption(dataOption())
    .addOption(storeOption())
    .option('--json', 'print what the API would');

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };

/** Opens the store for the length of `work`. */
export async function withKeeper<T>(
  { data, store }: StoreOptions,
  work: (keeper: Roundkeeper) => Promise<T>,
): Promise<T> {
  const { openRoundkeeper } = await import('#application');
  const keeper = await openRoundkeeper({ data, store });
  try {
    return await work(keeper);
  } finally {
    await keeper.close();
  }
}

/** As `withKeeper`, for work on what is recorded already: a mistyped folder is not made. */
export async function withRecords<T>(options: StoreOptions, work: (keeper: Roundkeeper) => Promise<T>): Promise<T> {
  if (options.store || existsSync(options.data)) return withKeeper(options, work);
  const { Problem } = await import('#application');
  throw new Problem(404, `Nothing is recorded in ${resolve(options.data)}. Name the data folder with --data.`);
}
