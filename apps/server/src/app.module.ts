import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Services } from '#services';
import { AnalyticsModule } from './analytics/analytics.module.js';
import { AuthModule } from './auth/auth.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { CombatExportsModule } from './combat-exports/combat-exports.module.js';
import { CombatsModule } from './combats/combats.module.js';
import { FeedsModule } from './feeds/feeds.module.js';
import { HealthModule } from './health/health.module.js';
import { LibraryModule } from './library/library.module.js';
import { LinksModule } from './links/links.module.js';
import { RulesetsModule } from './rulesets/rulesets.module.js';
import { SearchModule } from './search/search.module.js';
import { ServicesModule } from './services/services.module.js';
import { SimulationsModule } from './simulations/simulations.module.js';
import { StatBlocksModule } from './stat-blocks/stat-blocks.module.js';

/**
 * Every write is a command on the `CommandBus`, and a combat's state, events, replay and explanations are queries on
 * the `QueryBus`. For any other read, the controller calls its service.
 */
@Module({})
export class AppModule {
  static forRoot(services: Services, refereeToken: string): DynamicModule {
    // The OpenAPI document lists the routes in this order.
    const imports = [
      CqrsModule.forRoot(),
      ServicesModule.forRoot(services),
      RulesetsModule,
      LibraryModule,
      CombatsModule,
      SearchModule,
      AnalyticsModule,
      FeedsModule,
      CombatExportsModule,
      SimulationsModule,
      CampaignsModule,
      StatBlocksModule,
      LinksModule,
      AuthModule.forRoot(refereeToken),
      HealthModule,
    ];
    return { module: AppModule, imports };
  }
}
