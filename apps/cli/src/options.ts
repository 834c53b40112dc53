import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Services } from '#services';
import { warn } from './terminal.js';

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

type Work<T> = (keeper: Services) => Promise<T>;

const closingAfter = <T>(keeper: Services, work: Work<T>): Promise<T> => work(keeper).finally(() => keeper.close());

/** Opens the store for the length of `work`. */
export async function withKeeper<T>({ data, store }: StoreOptions, work: Work<T>): Promise<T> {
  const { openServices } = await import('#services');
  return closingAfter(await openServices({ data, store }), work);
}

const nothingIn = (data: string): string =>
  `Nothing is recorded in ${resolve(data)}. Name the data folder with --data.`;

/** As `withKeeper`, for work on what is recorded already: a mistyped folder is not made. */
export async function withRecords<T>(options: StoreOptions, work: Work<T>): Promise<T> {
  if (options.store || existsSync(options.data)) return withKeeper(options, work);
  const { Problem } = await import('#input');
  throw new Problem(404, nothingIn(options.data));
}

/** As `withRecords`, for a list or a count. Of a missing folder that is empty, with a warning. */
export async function withAnyRecords<T>(options: StoreOptions, work: Work<T>): Promise<T> {
  if (options.store || existsSync(options.data)) return withKeeper(options, work);
  const [{ Services }, { memoryStore }] = await Promise.all([import('#services'), import('#event-store')]);
  warn(nothingIn(options.data));
  return closingAfter(new Services(memoryStore()), work);
}
