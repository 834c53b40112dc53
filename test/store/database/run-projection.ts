import { runInNewContext } from 'node:vm';
import type { EventStoreDBClient, Position } from '@eventstore/db-client';
import { AS_ADMIN, REAL_SERVER } from './database.js';

/** Gives a projection's shared state, or a partition's. */
type StateReader = (partition?: string) => Promise<any>;

/** Runs a projection with two states. The stand-in runs none, so there it is run here, over all that `$all` holds. */
export async function runProjection(client: EventStoreDBClient, source: string): Promise<StateReader> {
  if (REAL_SERVER) {
    await client.createProjection('totals', source, AS_ADMIN);
    return (partition) => client.getProjectionState('totals', { ...AS_ADMIN, partition });
  }
  let partitionOf: (event: object) => string | null;
  let handlers: any;
  const when = (given: object) => (handlers = given);
  const partitionBy = (given: typeof partitionOf) => ((partitionOf = given), { when });
  runInNewContext(source, { options: () => undefined, fromAll: () => ({ partitionBy }) });
  const states = new Map([['', JSON.stringify(handlers.$initShared())]]);
  let last: Position | undefined;
  return async (wanted = '') => {
    for await (const resolved of client.readAll({ ...AS_ADMIN, fromPosition: last })) {
      const { streamId, type, data, metadata, revision, position } = resolved.event!;
      if (position.commit === last?.commit) continue;
      last = position;
      const metadataRaw = metadata ? JSON.stringify(metadata) : '';
      const event = { streamId, eventType: type, body: data, metadataRaw, sequenceNumber: Number(revision) };
      const partition = partitionOf(event);
      if (partition === null) continue;
      const own = states.has(partition) ? JSON.parse(states.get(partition)!) : handlers.$init();
      const after = handlers.$any([own, JSON.parse(states.get('')!)], event);
      states.set(partition, JSON.stringify(after[0])).set('', JSON.stringify(after[1]));
    }
    return JSON.parse(states.get(wanted)!);
  };
}
