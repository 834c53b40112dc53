import { Readable } from 'node:stream';
import { Get, Param, Patch, Post, Req, Res, StreamableFile } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import {
  type CampaignAnswer,
  type CampaignCommand,
  campaignCommands,
  CampaignInput,
  type CampaignList,
  CampaignPageInput,
  type CampaignView,
  type CharacterHistory,
  readCampaignCommands,
  SettingsInput,
} from '#campaigns';
import type { Caller, WriteOptions } from '#combats';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { bodyText, bodyValue, TakesFile } from '../http/bodies.js';
import { BodyAs, bodyNotes, parameter, QueryAs, Who } from '../http/parameters.js';
import { API, type Request } from '../http/request.js';
import { Route } from '../http/route.js';
import { text } from '../http/schemas.js';
import { OnTerms, refuseQuery } from '../http/terms.js';
import { CommandCampaign, commandHandlers, ConfigureCampaign, FoundCampaign, ImportCampaign } from './commands.js';
import { ExportCampaign, ListCampaigns, queryHandlers, ShowCampaign, ShowCharacter, TellChronicle } from './queries.js';
import {
  CAMPAIGN,
  CAMPAIGN_ANSWER,
  CAMPAIGN_LIST,
  EXAMPLE_CAMPAIGN,
  EXAMPLE_COMMANDS,
  HISTORY,
  IMPORTED,
} from './schemas.js';

const NDJSON = 'application/x-ndjson';

const TheCommands = (): ParameterDecorator =>
  parameter(
    (request) => readCampaignCommands(bodyValue(request)),
    ...bodyNotes(campaignCommands.schema, EXAMPLE_COMMANDS),
  );

@ApiController('campaigns')
class CampaignsController extends Routes {
  @Post()
  @Route('Found a campaign', { status: 201, json: CAMPAIGN_ANSWER, problems: [409, 413, 422] })
  async found(
    @BodyAs(CampaignInput, EXAMPLE_CAMPAIGN) input: CampaignInput,
    @Who() caller: Caller,
    @OnTerms() terms: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const answer = await this.commands.execute(new FoundCampaign(input, caller, terms));
    if (answer.dryRun) reply.code(200);
    else reply.code(201).header('location', `${API}/campaigns/${answer.id}`);
    void reply.send(answer);
  }

  @Get()
  @Route('List the campaigns', { json: CAMPAIGN_LIST })
  list(@QueryAs(CampaignPageInput) page: CampaignPageInput): Promise<CampaignList> {
    return this.queries.execute(new ListCampaigns(page));
  }

  @Get(':id')
  @OpenTo('player', 'spectator')
  @Route('The roster, the bestiary, the fights and any discrepancies', { json: CAMPAIGN, problems: [404] })
  show(@Param('id') id: string, @Who() caller: Caller): Promise<CampaignView> {
    return this.queries.execute(new ShowCampaign(id, caller));
  }

  @Patch(':id')
  @Route('Change its name, or the defaults of its coming fights', { json: CAMPAIGN_ANSWER, problems: [404, 409] })
  configure(
    @Param('id') id: string,
    @BodyAs(SettingsInput, { deathAt: -10 }) changes: SettingsInput,
    @Who() caller: Caller,
    @OnTerms() terms: WriteOptions,
  ): Promise<CampaignAnswer> {
    return this.commands.execute(new ConfigureCampaign(id, changes, caller, terms));
  }

  @Post(':id/commands')
  @Route('Give a command, or a list that is accepted whole or not at all', {
    json: CAMPAIGN_ANSWER,
    problems: [404, 409, 413, 422],
  })
  command(
    @Param('id') id: string,
    @TheCommands() given: CampaignCommand | CampaignCommand[],
    @Who() caller: Caller,
    @OnTerms() terms: WriteOptions,
  ): Promise<CampaignAnswer> {
    return this.commands.execute(new CommandCampaign(id, given, caller, terms));
  }

  @Get(':id/characters/:character')
  @Route("A character's history", { json: HISTORY, problems: [404] })
  history(@Param('id') id: string, @Param('character') character: string): Promise<CharacterHistory> {
    return this.queries.execute(new ShowCharacter(id, character));
  }

  @Get(':id/chronicle')
  @Route('The chronicle', { text: ['text/markdown'], problems: [404] })
  async chronicle(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const chronicle = await this.queries.execute(new TellChronicle(id));
    void reply.type('text/markdown; charset=utf-8').send(chronicle);
  }

  @Get(':id/export')
  @Route('The whole campaign with its combats, one entry a line', { text: [NDJSON], problems: [404] })
  async export(@Param('id') id: string): Promise<StreamableFile> {
    const lines = Readable.from(await this.queries.execute(new ExportCampaign(id)), { objectMode: false });
    return new StreamableFile(lines, { type: NDJSON, disposition: `attachment; filename="campaign-${id}.ndjson"` });
  }

  @Post('import')
  @TakesFile()
  @Route('Verify an exported campaign and store it', { status: 201, json: IMPORTED, problems: [409, 413] })
  @ApiOkResponse({ description: 'It was all here already.', schema: IMPORTED })
  @ApiConsumes(NDJSON)
  @ApiBody({ schema: text('An export.') })
  async import(@Req() request: Request, @Who() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    refuseQuery(request);
    const imported = await this.commands.execute(new ImportCampaign(bodyText(request), caller));
    void reply
      .code(imported.added > 0 ? 201 : 200)
      .header('location', `${API}/campaigns/${imported.id}`)
      .send(imported);
  }
}

export const campaigns: Feature = {
  controllers: [CampaignsController],
  handlers: [...commandHandlers, ...queryHandlers],
};
