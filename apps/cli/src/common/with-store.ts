import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Services } from '#services';
import type { StoreOptions } from './options.js';
import { warn } from '../output/terminal.js';

type Work<T> = (services: Services) => Promise<T>;

const runAndClose = <T>(services: Services, work: Work<T>): Promise<T> =>
  work(services).finally(() => services.close());

const storeExists = ({ data, store }: StoreOptions): boolean => Boolean(store) || existsSync(data);

const noStoreMessage = ({ data }: StoreOptions): string =>
  `Nothing is recorded in ${resolve(data)}. Name the data folder with --data.`;

/** Opens the store, runs `work` and closes the store. A missing data folder is created. */
export async function withStore<T>({ data, store }: StoreOptions, work: Work<T>): Promise<T> {
  const { openServices } = await import('#services');
  return runAndClose(await openServices({ data, store }), work);
}

/** As `withStore`, but a folder that is read-only is opened too, with its read models in memory. */
async function withReadableStore<T>(options: StoreOptions, work: Work<T>): Promise<T> {
  const [{ Services }, { isReadOnlyFolder, openFolder }] = await Promise.all([
    import('#services'),
    import('#event-store'),
  ]);
  if (options.store || !isReadOnlyFolder(options.data)) return withStore(options, work);
  return runAndClose(new Services(openFolder(options.data, { readOnly: true })), work);
}

/** As `withStore`, but a missing data folder is an error, so that a mistyped name creates nothing. */
export async function withExistingStore<T>(options: StoreOptions, work: Work<T>): Promise<T> {
  if (storeExists(options)) return withReadableStore(options, work);
  const { Problem } = await import('#input');
  throw new Problem(404, noStoreMessage(options));
}

/** As `withStore`, but a missing data folder gives a warning and an empty store in memory. For lists and counts. */
export async function withStoreOrEmpty<T>(options: StoreOptions, work: Work<T>): Promise<T> {
  if (storeExists(options)) return withReadableStore(options, work);
  const [{ Services }, { memoryStore }] = await Promise.all([import('#services'), import('#event-store')]);
  warn(noStoreMessage(options));
  return runAndClose(new Services(memoryStore()), work);
}
