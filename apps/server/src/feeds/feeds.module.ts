import { Module } from '@nestjs/common';
import { ShutdownModule } from '../shutdown/shutdown.module.js';
import { CampaignFeedService } from './campaign-feed.service.js';
import { FeedsController } from './feeds.controller.js';
import { FeedsService } from './feeds.service.js';
import { StoreWatcher } from './store-watcher.js';

@Module({
  imports: [ShutdownModule],
  controllers: [FeedsController],
  providers: [FeedsService, CampaignFeedService, StoreWatcher],
})
export class FeedsModule {}
