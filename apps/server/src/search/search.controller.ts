import { Get } from '@nestjs/common';
import { CampaignSearch, type SearchPage } from '#campaigns';
import { SearchInput } from '#projections';
import { QueryAs } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { CURSOR, fields, listOf, text, whole } from '../http/schema-builders.js';

const ROUND = fields({
  combat: text(),
  name: text("The combat's name."),
  round: whole(),
  at: text('When the round was begun.'),
  seq: whole('The entry that fits best.'),
  text: text('The sentence that fits best.'),
});

const LINE = fields({ campaign: text(), name: text("The campaign's name."), at: text(), text: text() });

@ApiController('search')
export class SearchController {
  constructor(private readonly campaignSearch: CampaignSearch) {}

  @Get()
  @Route('Rounds that fit what you remember, newest first', {
    json: fields({
      rounds: listOf(ROUND),
      cursor: CURSOR,
      chronicle: listOf(LINE, 'Lines written in chronicles, on the first page.'),
      'timeZone?': text("The zone of the days, if not the server's."),
    }),
    problems: [404, 409],
  })
  search(@QueryAs(SearchInput) filter: SearchInput): Promise<SearchPage> {
    return this.campaignSearch.search(filter);
  }
}
