import { CombatList, Links } from '#access';
import {
  CampaignCombatArchive,
  CampaignCoordinator,
  CampaignExports,
  campaignImportGuard,
  CampaignHistory,
  CampaignIndex,
  Campaigns,
  Reconciler,
} from '#campaigns';
import { CombatArchive, CombatExports, CombatRepository, CombatWriter } from '#combats';
import { type EventStore, openStore, type StoreLocation } from '#event-store';
import { ProjectionQueries, viewsFile } from '#projections';
import { Simulations } from '#simulation';

/** The use cases that the server and the command line share, on one store. */
export class Services {
  /** `shelf.open(id)` gives the log that `stateOf`, `eventsOf`, `replayOf` and `explain` read. */
  readonly combatRepository: CombatRepository;
  readonly combatWriter: CombatWriter;
  readonly combatExports: CombatExports;
  readonly simulations: Simulations;
  readonly projections: ProjectionQueries;
  readonly combatArchive: CombatArchive;
  readonly combatList: CombatList;
  readonly links: Links;
  readonly campaigns: Campaigns;
  readonly campaignHistory: CampaignHistory;
  readonly campaignExports: CampaignExports;

  constructor(
    readonly store: EventStore,
    readModels = ':memory:',
  ) {
    this.combatRepository = new CombatRepository(store);
    const filing = new CombatArchive(store);
    const books = new Reconciler(this.combatRepository, filing);
    const directory = new CampaignIndex(store);
    this.campaigns = new Campaigns(books, directory, this.combatRepository);
    this.combatWriter = new CombatWriter(this.combatRepository, new CampaignCoordinator(this.combatRepository, books));
    this.combatExports = new CombatExports(this.combatRepository, campaignImportGuard(books));
    this.simulations = new Simulations(this.combatRepository, undefined, (script) =>
      this.campaigns.resolveScript(script),
    );
    this.projections = new ProjectionQueries(this.combatRepository, readModels);
    this.combatList = new CombatList(this.projections, this.combatRepository);
    this.links = new Links(this.combatRepository, async (id) =>
      (await this.campaigns.view(id)).characters.map((one) => one.id),
    );
    this.combatArchive = new CampaignCombatArchive(store, books);
    this.campaignHistory = new CampaignHistory(books, this.projections);
    this.campaignExports = new CampaignExports(this.combatRepository, books, directory, this.combatExports, filing);
  }

  async close(): Promise<void> {
    await this.simulations.close();
    await this.projections.close();
    await this.store.close();
  }
}

export async function openServices(location: StoreLocation): Promise<Services> {
  return new Services(await openStore(location), viewsFile(location));
}
