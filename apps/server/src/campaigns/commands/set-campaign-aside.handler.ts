import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Campaigns, type DamagedCampaign } from '#campaigns';

export class SetCampaignAsideCommand extends Command<DamagedCampaign> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(SetCampaignAsideCommand)
export class SetCampaignAsideHandler implements ICommandHandler<SetCampaignAsideCommand> {
  constructor(private readonly campaigns: Campaigns) {}

  execute({ id }: SetCampaignAsideCommand): Promise<DamagedCampaign> {
    return this.campaigns.setAside(id);
  }
}
