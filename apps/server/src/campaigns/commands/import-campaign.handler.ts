import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CampaignImported } from '#campaigns';
import type { SpooledFile } from '#combats';
import { HeavyWork } from '#services';

export class ImportCampaignCommand extends Command<CampaignImported> {
  constructor(readonly file: SpooledFile) {
    super();
  }
}

@CommandHandler(ImportCampaignCommand)
export class ImportCampaignHandler implements ICommandHandler<ImportCampaignCommand> {
  constructor(private readonly work: HeavyWork) {}

  execute({ file }: ImportCampaignCommand): Promise<CampaignImported> {
    return this.work.importCampaign(file);
  }
}
