import { Command, CommandHandler } from '@nestjs/cqrs';
import type { CampaignAnswer, CampaignCommand, CampaignImported, CampaignInput, SettingsInput } from '#campaigns';
import type { Caller, WriteOptions } from '#combats';
import { Handler } from '../feature.js';

export class FoundCampaign extends Command<CampaignAnswer> {
  constructor(
    readonly input: CampaignInput,
    readonly caller: Caller,
    readonly terms: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(FoundCampaign)
class FoundCampaignHandler extends Handler {
  execute({ input, caller, terms }: FoundCampaign): Promise<CampaignAnswer> {
    return this.keeper.campaigns.found(input, caller, terms);
  }
}

export class ConfigureCampaign extends Command<CampaignAnswer> {
  constructor(
    readonly id: string,
    readonly changes: SettingsInput,
    readonly caller: Caller,
    readonly terms: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(ConfigureCampaign)
class ConfigureCampaignHandler extends Handler {
  execute({ id, changes, caller, terms }: ConfigureCampaign): Promise<CampaignAnswer> {
    return this.keeper.campaigns.configure(id, changes, caller, terms);
  }
}

export class CommandCampaign extends Command<CampaignAnswer> {
  constructor(
    readonly id: string,
    readonly given: CampaignCommand | CampaignCommand[],
    readonly caller: Caller,
    readonly terms: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(CommandCampaign)
class CommandCampaignHandler extends Handler {
  execute({ id, given, caller, terms }: CommandCampaign): Promise<CampaignAnswer> {
    return this.keeper.campaigns.command(id, given, caller, terms);
  }
}

export class ImportCampaign extends Command<CampaignImported> {
  constructor(
    readonly file: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(ImportCampaign)
class ImportCampaignHandler extends Handler {
  execute({ file, caller }: ImportCampaign): Promise<CampaignImported> {
    return this.keeper.campaignExports.import(file, caller);
  }
}

export const commandHandlers = [
  FoundCampaignHandler,
  ConfigureCampaignHandler,
  CommandCampaignHandler,
  ImportCampaignHandler,
];
