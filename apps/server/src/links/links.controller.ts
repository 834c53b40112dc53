import { Delete, Get, Param, Post, Req } from '@nestjs/common';
import { type IdentifiedCaller, LinkInput, LinkScopeInput, type LinkView, roleOf } from '#access';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { BodyAs, QueryAs, Who } from '../http/parameters.js';
import type { Request } from '../http/request.js';
import { Route } from '../http/route.js';
import { fields, listOf, named, orNull, text } from '../http/schemas.js';
import { refuseQuery } from '../http/terms.js';
import { handlers, ListLinks, MakeLink, RevokeLink } from './handlers.js';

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

const ME = fields({
  role: text('referee, player or spectator.'),
  name: orNull(text()),
  combat: orNull(text()),
  campaign: orNull(text()),
  characters: listOf(text()),
  side: orNull(text()),
});

const EXAMPLE = { combat: '0k3x9a7m2p1q', role: 'player', name: 'Ines', characters: ['mira'] };

@ApiController('links')
class LinksController extends Routes {
  @Post()
  @Route('Make a link for a player or a spectator', { status: 201, json: NEW_LINK, problems: [404, 413] })
  async make(
    @BodyAs(LinkInput, EXAMPLE) input: LinkInput,
    @Req() request: Request,
  ): Promise<LinkView & { url: string }> {
    refuseQuery(request);
    const link = await this.commands.execute(new MakeLink(input));
    return { ...link, url: `${request.protocol}://${request.host}/#token=${link.token}` };
  }

  @Get()
  @Route('The links of a combat or a campaign', { json: fields({ links: listOf(LINK) }), problems: [404] })
  async list(@QueryAs(LinkScopeInput) scope: LinkScopeInput): Promise<{ links: LinkView[] }> {
    return { links: await this.queries.execute(new ListLinks(scope)) };
  }

  @Delete(':id')
  @Route('Revoke a link, and close its feeds', { json: LINK, problems: [404] })
  revoke(@Param('id') id: string, @Req() request: Request): Promise<LinkView> {
    refuseQuery(request);
    return this.commands.execute(new RevokeLink(id));
  }
}

@ApiController('me')
class MeController {
  @Get()
  @OpenTo('player', 'spectator')
  @Route('Whom the token stands for', { json: ME })
  me(@Who() caller: IdentifiedCaller): object {
    const { name = null, combat = null, campaign = null, characters = [], side = null } = caller.link ?? {};
    return { role: roleOf(caller), name, combat, campaign, characters, side };
  }
}

export const links: Feature = { controllers: [LinksController, MeController], handlers };
