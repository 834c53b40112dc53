import { type EventStore, openStore, type StoreLocation } from '#event-store';
import { Links } from './access/links.js';
import { Annals } from './campaigns/annals.js';
import { Bookkeeper } from './campaigns/bookkeeper.js';
import { Campaigns } from './campaigns/campaigns.js';
import { Directory } from './campaigns/directory.js';
import { CampaignFiling } from './campaigns/filing.js';
import { campaignGate } from './campaigns/gate.js';
import { CampaignSteward } from './campaigns/steward.js';
import { Transfer } from './campaigns/transfer.js';
import { Combats } from './combats/combats.js';
import { Feeds } from './feeds/feeds.js';
import { Filing } from './filing/filing.js';
import { Shelf } from './log/shelf.js';
import { Archive } from './proof/archive.js';
import { Simulations } from './simulation/index.js';
import { Views, viewsFile } from './views/views.js';

/** The use cases that the server and the command line share, on one store. */
export class Roundkeeper {
  /** `shelf.open(id)` gives the log that `stateOf`, `eventsOf`, `replayOf` and `explain` read. */
  readonly shelf: Shelf;
  readonly combats: Combats;
  readonly archive: Archive;
  readonly simulations: Simulations;
  readonly views: Views;
  readonly filing: Filing;
  readonly links: Links;
  readonly feeds: Feeds;
  readonly campaigns: Campaigns;
  readonly annals: Annals;
  readonly transfer: Transfer;

  constructor(
    readonly store: EventStore,
    readModels = ':memory:',
  ) {
    this.shelf = new Shelf(store);
    const filing = new Filing(store);
    const books = new Bookkeeper(this.shelf, filing);
    const directory = new Directory(store);
    this.campaigns = new Campaigns(books, directory);
    this.combats = new Combats(this.shelf, new CampaignSteward(this.shelf, books));
    this.archive = new Archive(this.shelf, campaignGate(books));
    this.simulations = new Simulations(this.shelf, undefined, (script) => this.campaigns.complete(script));
    this.views = new Views(this.shelf, readModels);
    this.links = new Links(this.shelf, async (id) => (await this.campaigns.view(id)).characters.map((one) => one.id));
    this.feeds = new Feeds(this.shelf, this.links);
    this.filing = new CampaignFiling(store, books);
    this.annals = new Annals(books, this.views);
    this.transfer = new Transfer(this.shelf, books, directory, this.archive, filing);
  }

  async close(): Promise<void> {
    await this.simulations.close();
    await this.views.close();
    await this.store.close();
  }
}

export async function openRoundkeeper(location: StoreLocation): Promise<Roundkeeper> {
  return new Roundkeeper(await openStore(location), viewsFile(location));
}
