import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type CampaignAnswer, type CampaignCommand, Campaigns } from '#campaigns';
import type { Caller, WriteOptions } from '#combats';

export class UpdateCampaignCommand extends Command<CampaignAnswer> {
  constructor(
    readonly id: string,
    readonly commands: CampaignCommand | CampaignCommand[],
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

/** Handles the commands that change the roster, the bestiary or the chronicle, such as `enrol` and `rest`. */
@CommandHandler(UpdateCampaignCommand)
export class UpdateCampaignHandler implements ICommandHandler<UpdateCampaignCommand> {
  constructor(private readonly campaigns: Campaigns) {}

  execute({ id, commands, caller, options }: UpdateCampaignCommand): Promise<CampaignAnswer> {
    return this.campaigns.command(id, commands, caller, options);
  }
}
