import { type EventStore, openStore, type StoreLocation } from '#event-store';
import { Combats } from './combats/combats.js';
import { Shelf } from './log/shelf.js';
import { Archive } from './proof/archive.js';
import { Simulations } from './simulation/index.js';

/** The use cases that the server and the command line share, on one store. */
export class Roundkeeper {
  /** `shelf.open(id)` gives the log that `stateOf`, `eventsOf`, `replayOf` and `explain` read. */
  readonly shelf: Shelf;
  readonly combats: Combats;
  readonly archive: Archive;
  readonly simulations: Simulations;

  constructor(readonly store: EventStore) {
    this.shelf = new Shelf(store);
    this.combats = new Combats(this.shelf);
    this.archive = new Archive(this.shelf);
    this.simulations = new Simulations(this.shelf);
  }

  async close(): Promise<void> {
    await this.simulations.close();
    await this.store.close();
  }
}

export async function openRoundkeeper(location: StoreLocation): Promise<Roundkeeper> {
  return new Roundkeeper(await openStore(location));
}
