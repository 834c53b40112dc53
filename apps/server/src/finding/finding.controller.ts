import { Delete, Get, Param, Post, Req } from '@nestjs/common';
import type { ArchiveStatus, Caller } from '#combats';
import { type CombatPage, ListInput, type RoundPage, SearchInput } from '#projections';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { QueryAs, Who } from '../http/parameters.js';
import type { Request } from '../http/request.js';
import { Route } from '../http/route.js';
import { fields, flag, listOf, named, orNull, text, whole } from '../http/schemas.js';
import { refuseQuery } from '../http/terms.js';
import { FileCombat, handlers, ListCombats, SearchRounds } from './handlers.js';

const CURSOR = orNull(text('Gives the next page; null on the last.'));

const SUMMARY = named(
  'CombatSummary',
  fields({
    id: text(),
    name: text(),
    ruleset: text(),
    status: text('open or ended'),
    round: whole(),
    seq: whole(),
    winner: orNull(text()),
    campaign: orNull(text()),
    forkOf: orNull(fields({ combat: text(), seq: whole() })),
    archived: flag(),
    damaged: flag('Its log cannot be read past `seq`.'),
    createdAt: text(),
    updatedAt: text(),
  }),
);

const ROUND = fields({
  combat: text(),
  name: text("The combat's name."),
  round: whole(),
  at: text('When the round was begun.'),
  seq: whole('The entry that fits best.'),
  text: text('The sentence that fits best.'),
});

const FILED = fields({ id: text(), archived: flag() });

@ApiController('combats')
class CombatListController extends Routes {
  @Get()
  @OpenTo('player', 'spectator')
  @Route('The combats, newest first', { json: fields({ combats: listOf(SUMMARY), cursor: CURSOR }), problems: [404] })
  list(@QueryAs(ListInput) asked: ListInput, @Who() caller: Caller): Promise<CombatPage> {
    return this.queries.execute(new ListCombats(asked, caller));
  }

  @Post(':id/archive')
  @Route('Archive a combat, so that it counts nowhere', { json: FILED, problems: [404] })
  archive(@Param('id') id: string, @Who() caller: Caller, @Req() request: Request): Promise<ArchiveStatus> {
    refuseQuery(request);
    return this.commands.execute(new FileCombat(id, true, caller));
  }

  @Delete(':id/archive')
  @Route('Bring an archived combat back', { json: FILED, problems: [404] })
  restore(@Param('id') id: string, @Who() caller: Caller, @Req() request: Request): Promise<ArchiveStatus> {
    refuseQuery(request);
    return this.commands.execute(new FileCombat(id, false, caller));
  }
}

@ApiController('search')
class SearchController extends Routes {
  @Get()
  @Route('Rounds that fit what you remember, newest first', {
    json: fields({ rounds: listOf(ROUND), cursor: CURSOR }),
    problems: [404, 409],
  })
  search(@QueryAs(SearchInput) asked: SearchInput): Promise<RoundPage> {
    return this.queries.execute(new SearchRounds(asked));
  }
}

export const finding: Feature = { controllers: [CombatListController, SearchController], handlers };
