import { Get } from '@nestjs/common';
import { type IdentifiedCaller, roleOf } from '#access';
import { CurrentCaller } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { fields, listOf, orNull, text } from '../http/schema-builders.js';
import { OpenTo } from './role.guard.js';

const ME = fields({
  role: text('referee, player or spectator.'),
  name: orNull(text()),
  link: orNull(text('The id of the link, as the log gives it for an author.')),
  combat: orNull(text()),
  campaign: orNull(text()),
  characters: listOf(text()),
  side: orNull(text()),
});

@ApiController('me')
export class MeController {
  @Get()
  @OpenTo('player', 'spectator')
  @Route('Whom the token stands for', { json: ME })
  me(@CurrentCaller() caller: IdentifiedCaller): object {
    const {
      id: link = null,
      name = null,
      combat = null,
      campaign = null,
      characters = [],
      side = null,
    } = caller.link ?? {};
    return { role: roleOf(caller), name, link, combat, campaign, characters, side };
  }
}
