import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type CampaignAnswer, type CampaignInput, Campaigns } from '#campaigns';
import type { Caller, WriteOptions } from '#combats';

export class FoundCampaignCommand extends Command<CampaignAnswer> {
  constructor(
    readonly input: CampaignInput,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(FoundCampaignCommand)
export class FoundCampaignHandler implements ICommandHandler<FoundCampaignCommand> {
  constructor(private readonly campaigns: Campaigns) {}

  execute({ input, caller, options }: FoundCampaignCommand): Promise<CampaignAnswer> {
    return this.campaigns.found(input, caller, options);
  }
}
