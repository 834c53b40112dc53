import { Delete, Get, Param, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { LinkInput, Links, LinkScopeInput, type LinkView } from '#access';
import type { ApiRequest } from '../http/api-request.js';
import { BodyAs, QueryAs } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { fields, listOf, named, orNull, text } from '../http/schema-builders.js';
import { IdempotencyKey } from '../http/write-options.js';
import { MakeLinkCommand } from './commands/make-link.handler.js';
import { RevokeLinkCommand } from './commands/revoke-link.handler.js';

const LINK_FIELDS = {
  id: text(),
  role: text('player or spectator.'),
  name: text(),
  'combat?': text(),
  'campaign?': text(),
  characters: listOf(text()),
  'side?': text(),
  madeAt: text(),
  revokedAt: orNull(text()),
};

const LINK = named('Link', fields(LINK_FIELDS));

const NEW_LINK = fields({ ...LINK_FIELDS, token: text('Shown only now.'), url: text('The page, with the token.') });

const EXAMPLE = { combat: '0k3x9a7m2p1q', role: 'player', name: 'Ines', characters: ['mira'] };

@ApiController('links')
export class LinksController {
  constructor(
    private readonly commandBus: CommandBus,
    private readonly links: Links,
  ) {}

  @Post()
  @Route('Make a link for a player or a spectator', { status: 201, json: NEW_LINK, problems: [404, 409, 413] })
  async make(
    @BodyAs(LinkInput, EXAMPLE) input: LinkInput,
    @IdempotencyKey() idempotencyKey: string | undefined,
    @Req() request: ApiRequest,
  ): Promise<LinkView & { url: string }> {
    const link = await this.commandBus.execute(new MakeLinkCommand(input, idempotencyKey));
    return { ...link, url: `${request.protocol}://${request.host}/#token=${link.token}` };
  }

  @Get()
  @Route('The links of a combat or a campaign', { json: fields({ links: listOf(LINK) }), problems: [404] })
  async list(@QueryAs(LinkScopeInput) scope: LinkScopeInput): Promise<{ links: LinkView[] }> {
    return { links: await this.links.list(scope) };
  }

  @Delete(':id')
  @Route('Revoke a link, and close its feeds', { json: LINK, problems: [404, 409] })
  revoke(@Param('id') id: string, @IdempotencyKey() idempotencyKey: string | undefined): Promise<LinkView> {
    return this.commandBus.execute(new RevokeLinkCommand(id, idempotencyKey));
  }
}
