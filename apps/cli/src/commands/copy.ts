import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { CopyProgress, EventStore } from '#event-store';
import { UsageError } from '../common/errors.js';
import { envOption } from '../common/options.js';
import { printResult } from '../output/terminal.js';

interface CopyOptions {
  readonly from: string;
  readonly to: string;
  readonly json?: boolean;
}

/** A mistyped connection string must not be taken for a folder: its password would become a name, or be printed. */
const isConnectionString = (place: string): boolean => /:\/\/|:.*@|^\s*(esdb|kurrentdb)(\+discover)?:/is.test(place);

export function addCopy(program: Command): void {
  const place = 'a data folder or an esdb://… connection string';
  program
    .command('copy')
    .description('copy the whole log to another store, or back it up; run again, it adds what is missing')
    .addOption(envOption('--from <store>', place, 'ROUNDKEEPER_FROM').makeOptionMandatory())
    .addOption(envOption('--to <store>', place, 'ROUNDKEEPER_TO').makeOptionMandatory())
    .option('--json', 'print the counts as JSON')
    .action(run);
}

async function run(options: CopyOptions): Promise<void> {
  const { copyStore, isReadOnlyFolder, LOG_FILE, openFolder, openServer } = await import('#event-store');
  const locate = (place: string): string => {
    if (place.trim() === '') throw new UsageError('--from and --to each name a data folder or an esdb://… store.');
    return isConnectionString(place) ? place : resolve(basename(place) === LOG_FILE ? dirname(place) : place);
  };
  const [from, to] = [locate(options.from), locate(options.to)];
  if (from === to) throw new UsageError('--from and --to are the same store. Name another for --to.');
  if (!isConnectionString(from) && !existsSync(join(from, LOG_FILE))) {
    throw new UsageError(`There is no ${LOG_FILE} in ${from}. Give --from the folder that --data names.`);
  }

  const { Presets, SingleBar } = await import('cli-progress');
  const format = '{bar} {percentage}% | {entries} entries';
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.legacy);
  const stores: EventStore[] = [];
  try {
    for (const place of [from, to])
      stores.push(
        isConnectionString(place)
          ? await openServer(place)
          : openFolder(place, { readOnly: place === from && isReadOnlyFolder(from) }),
      );
    bar.start(1, 0, { entries: 0 });
    const { share, ...counts } = await copyStore(stores[0]!, stores[1]!, (progress) =>
      bar.update(progress.share, { entries: progress.copied + progress.present }),
    );
    bar.stop();
    printResult(options, counts, formatCounts);
  } finally {
    bar.stop();
    await Promise.all(stores.map((store) => store.close()));
  }
}

const formatCounts = ({ streams, copied, present }: Omit<CopyProgress, 'share'>): string =>
  `The copy is complete and checked. Streams: ${streams}. Entries copied: ${copied}. Already there: ${present}.`;
