import { Get } from '@nestjs/common';
import { ProjectionQueries, type RoundPage, SearchInput } from '#projections';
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

@ApiController('search')
export class SearchController {
  constructor(private readonly projections: ProjectionQueries) {}

  @Get()
  @Route('Rounds that fit what you remember, newest first', {
    json: fields({ rounds: listOf(ROUND), cursor: CURSOR }),
    problems: [404, 409],
  })
  search(@QueryAs(SearchInput) filter: SearchInput): Promise<RoundPage> {
    return this.projections.search(filter);
  }
}
