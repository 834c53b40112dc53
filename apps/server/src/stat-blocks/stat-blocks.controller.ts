import { Post } from '@nestjs/common';
import { CombatantInput, is } from '#input';
import { readStatBlocks, type StatBlocks, StatBlocksInput } from '#stat-blocks';
import { BodyAs } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { fields, listOf, text, whole } from '../http/schema-builders.js';

const EXAMPLE = { text: 'Kobold (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.' };

const ANSWER = fields({
  combatants: listOf(is.object(CombatantInput).schema, 'Each as a fight takes it.'),
  unread: listOf(fields({ line: whole(), text: text(), reason: text() }), 'What was not understood or not used.'),
  readings: listOf(fields({ line: whole(), text: text(), reading: text() }), 'How words that left room were read.'),
});

@ApiController('stat-blocks')
export class StatBlocksController {
  @Post()
  @Route('Turn pasted stat blocks into combatants', { json: ANSWER, problems: [413] })
  read(@BodyAs(StatBlocksInput, EXAMPLE) pasted: StatBlocksInput): StatBlocks {
    return readStatBlocks(pasted);
  }
}
