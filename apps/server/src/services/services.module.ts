import { type DynamicModule, Module, type OnApplicationBootstrap } from '@nestjs/common';
import { CombatList, Links } from '#access';
import { CampaignExports, CampaignHistory, Campaigns, CampaignSearch } from '#campaigns';
import { CombatArchive, CombatExports, CombatReader, CombatRepository, CombatWriter } from '#combats';
import { ProjectionQueries } from '#projections';
import { HeavyWork, type Services } from '#services';
import { Simulations } from '#simulation';

/** `EventStore` is an interface, so it needs a token. */
export const EVENT_STORE = Symbol('EVENT_STORE');

/** Provides every module with the objects that libs/services has built, and keeps the read models up to date. */
@Module({})
export class ServicesModule implements OnApplicationBootstrap {
  constructor(private readonly work: HeavyWork) {}

  static forRoot(services: Services): DynamicModule {
    const providers = [
      { provide: EVENT_STORE, useValue: services.store },
      { provide: CombatRepository, useValue: services.combatRepository },
      { provide: CombatReader, useValue: services.combatReader },
      { provide: CombatWriter, useValue: services.combatWriter },
      { provide: CombatExports, useValue: services.combatExports },
      { provide: HeavyWork, useValue: services.heavyWork },
      { provide: CombatArchive, useValue: services.combatArchive },
      { provide: CombatList, useValue: services.combatList },
      { provide: Campaigns, useValue: services.campaigns },
      { provide: CampaignHistory, useValue: services.campaignHistory },
      { provide: CampaignSearch, useValue: services.campaignSearch },
      { provide: CampaignExports, useValue: services.campaignExports },
      { provide: Links, useValue: services.links },
      { provide: ProjectionQueries, useValue: services.projections },
      { provide: Simulations, useValue: services.simulations },
    ];
    return { module: ServicesModule, global: true, providers, exports: providers };
  }

  onApplicationBootstrap(): void {
    this.work.followLog((error) => console.error('The read models failed to follow the log:', error));
  }
}
