import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type CampaignAnswer, Campaigns, type SettingsInput } from '#campaigns';
import type { Caller, WriteOptions } from '#combats';

export class ConfigureCampaignCommand extends Command<CampaignAnswer> {
  constructor(
    readonly id: string,
    readonly changes: SettingsInput,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(ConfigureCampaignCommand)
export class ConfigureCampaignHandler implements ICommandHandler<ConfigureCampaignCommand> {
  constructor(private readonly campaigns: Campaigns) {}

  execute({ id, changes, caller, options }: ConfigureCampaignCommand): Promise<CampaignAnswer> {
    return this.campaigns.configure(id, changes, caller, options);
  }
}
