import { roundkeeper, scratch } from '../support/cli.js';
import { type Service, startService } from '../support/service.js';

/**
 * Two instances on one store: one EventStoreDB if `store` is given, else one SQLite folder.
 * `patientStore` is the same store without a short timeout, for the command that is run only once.
 */
export async function startCluster(store?: string, patientStore = store) {
  const shared = scratch();
  const folders = store ? [scratch(), scratch()] : [shared, shared];
  const start = (n: number) => startService({ data: folders[n]!, store });
  const instances: Service[] = await Promise.all([start(0), start(1)]);
  const stopAll = (signal?: NodeJS.Signals) => Promise.all(instances.map((instance) => instance.stop(signal)));
  return {
    instances,
    stopAll,
    async killAndRestart(n: number) {
      await instances[n]!.stop('SIGKILL');
      instances[n] = await start(n);
    },
    /** Stops both, rebuilds the first one's read models from the log, and starts that one again. */
    async rebuild() {
      expect(await stopAll()).toEqual([0, 0]);
      const rebuilt = await roundkeeper([
        'rebuild',
        '--data',
        folders[0]!,
        ...(patientStore ? ['--store', patientStore] : []),
      ]);
      expect(rebuilt).toMatchObject({ code: 0 });
      return (instances[0] = await start(0));
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
