import { Query, QueryHandler } from '@nestjs/cqrs';
import { type CampaignList, type CampaignPageInput, type CampaignView, type CharacterHistory } from '#campaigns';
import type { Caller } from '#combats';
import { Handler } from '../feature.js';

export class ListCampaigns extends Query<CampaignList> {
  constructor(readonly page: CampaignPageInput) {
    super();
  }
}

@QueryHandler(ListCampaigns)
class ListCampaignsHandler extends Handler {
  execute({ page }: ListCampaigns): Promise<CampaignList> {
    return this.keeper.campaigns.list(page);
  }
}

abstract class OfCampaign<T> extends Query<T> {
  constructor(readonly id: string) {
    super();
  }
}

export class ShowCampaign extends OfCampaign<CampaignView> {
  constructor(
    id: string,
    readonly caller: Caller,
  ) {
    super(id);
  }
}

@QueryHandler(ShowCampaign)
class ShowCampaignHandler extends Handler {
  execute({ id, caller }: ShowCampaign): Promise<CampaignView> {
    return this.keeper.campaigns.viewFor(id, caller);
  }
}

export class ShowCharacter extends OfCampaign<CharacterHistory> {
  constructor(
    id: string,
    readonly character: string,
  ) {
    super(id);
  }
}

@QueryHandler(ShowCharacter)
class ShowCharacterHandler extends Handler {
  execute({ id, character }: ShowCharacter): Promise<CharacterHistory> {
    return this.keeper.campaignHistory.history(id, character);
  }
}

export class TellChronicle extends OfCampaign<string> {}

@QueryHandler(TellChronicle)
class TellChronicleHandler extends Handler {
  execute({ id }: TellChronicle): Promise<string> {
    return this.keeper.campaignHistory.chronicle(id);
  }
}

export class ExportCampaign extends OfCampaign<AsyncIterable<string>> {}

@QueryHandler(ExportCampaign)
class ExportCampaignHandler extends Handler {
  execute({ id }: ExportCampaign): Promise<AsyncIterable<string>> {
    return this.keeper.campaignExports.export(id);
  }
}

export const queryHandlers = [
  ListCampaignsHandler,
  ShowCampaignHandler,
  ShowCharacterHandler,
  TellChronicleHandler,
  ExportCampaignHandler,
];
