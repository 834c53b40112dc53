import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Services } from '#services';
import { analytics } from './analytics/analytics.controller.js';
import { archive } from './archive/archive.controller.js';
import { campaigns } from './campaigns/campaigns.controller.js';
import { type Feature, KEEPER } from './feature.js';
import { feeds } from './feeds/feeds.controller.js';
import { finding } from './finding/finding.controller.js';
import { health } from './health/health.controller.js';
import { Closing } from './http/closing.js';
import { links } from './links/links.controller.js';
import { reading } from './reading/reading.controller.js';
import { recording } from './recording/recording.controller.js';
import { rulesets } from './rulesets/rulesets.controller.js';
import { simulations } from './simulations/simulations.controller.js';
import { statBlocks } from './stat-blocks/stat-blocks.controller.js';

// prettier-ignore
const FEATURES: readonly Feature[] = [
  rulesets,
  recording,
  reading,
  finding,
  analytics,
  feeds,
  archive,
  simulations,
  campaigns,
  statBlocks,
  links,
  health,
];

@Module({ imports: [CqrsModule.forRoot()] })
export class AppModule {
  static around(keeper: Services): DynamicModule {
    return {
      module: AppModule,
      controllers: FEATURES.flatMap(({ controllers }) => controllers),
      providers: [{ provide: KEEPER, useValue: keeper }, Closing, ...FEATURES.flatMap(({ handlers }) => handlers)],
    };
  }
}
