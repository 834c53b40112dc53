import { Module } from '@nestjs/common';
import { CampaignsController } from './campaigns.controller.js';
import { ConfigureCampaignHandler } from './commands/configure-campaign.handler.js';
import { FoundCampaignHandler } from './commands/found-campaign.handler.js';
import { ImportCampaignHandler } from './commands/import-campaign.handler.js';
import { SetCampaignAsideHandler } from './commands/set-campaign-aside.handler.js';
import { UpdateCampaignHandler } from './commands/update-campaign.handler.js';
import { FightEndingController } from './fight-ending.controller.js';

@Module({
  controllers: [CampaignsController, FightEndingController],
  providers: [
    FoundCampaignHandler,
    ConfigureCampaignHandler,
    UpdateCampaignHandler,
    ImportCampaignHandler,
    SetCampaignAsideHandler,
  ],
})
export class CampaignsModule {}
