import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignExports, type CampaignImported } from '#campaigns';
import type { Caller, SpooledFile } from '#combats';

export class ImportCampaignCommand extends Command<CampaignImported> {
  constructor(
    readonly file: SpooledFile,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(ImportCampaignCommand)
export class ImportCampaignHandler implements ICommandHandler<ImportCampaignCommand> {
  constructor(private readonly campaignExports: CampaignExports) {}

  execute({ file, caller }: ImportCampaignCommand): Promise<CampaignImported> {
    return this.campaignExports.import(file, caller);
  }
}
