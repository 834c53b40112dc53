import { Post } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { CombatantInput, is } from '#input';
import { readStatBlocks, type StatBlocks, StatBlocksInput } from '#stat-blocks';
import { ApiController, type Feature, Routes } from '../feature.js';
import { BodyAs } from '../http/parameters.js';
import { Route } from '../http/route.js';
import { fields, listOf, text, whole } from '../http/schemas.js';

class ReadStatBlocks extends Query<StatBlocks> {
  constructor(readonly pasted: StatBlocksInput) {
    super();
  }
}

@QueryHandler(ReadStatBlocks)
class ReadStatBlocksHandler {
  execute({ pasted }: ReadStatBlocks): Promise<StatBlocks> {
    return Promise.resolve(readStatBlocks(pasted));
  }
}

const EXAMPLE = { text: 'Kobold (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.' };

const ANSWER = fields({
  combatants: listOf(is.object(CombatantInput).schema, 'Each as a fight takes it.'),
  unread: listOf(fields({ line: whole(), text: text(), reason: text() }), 'What was not understood or not used.'),
});

@ApiController('stat-blocks')
class StatBlocksController extends Routes {
  @Post()
  @Route('Turn pasted stat blocks into combatants', { json: ANSWER, problems: [413] })
  read(@BodyAs(StatBlocksInput, EXAMPLE) pasted: StatBlocksInput): Promise<StatBlocks> {
    return this.queries.execute(new ReadStatBlocks(pasted));
  }
}

export const statBlocks: Feature = { controllers: [StatBlocksController], handlers: [ReadStatBlocksHandler] };
