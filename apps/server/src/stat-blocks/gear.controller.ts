import { Post } from '@nestjs/common';
import { is, SpellInput, WeaponInput } from '#input';
import { type Gear, GearInput, resolveGear } from '#stat-blocks';
import { BodyAs } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { fields, listOf } from '../http/schema-builders.js';

const EXAMPLE = { weapons: ['longbow', 'sword +1'], spells: ['cure light wounds 1d6+1'] };

const ANSWER = fields({
  weapons: listOf(is.object(WeaponInput).schema, 'Each with all that its name stands for.'),
  spells: listOf(is.object(SpellInput).schema, 'Each with what its words say.'),
});

@ApiController('gear')
export class GearController {
  @Post()
  @Route('Show how weapons and spells in words are read', { json: ANSWER, problems: [413] })
  read(@BodyAs(GearInput, EXAMPLE) typed: GearInput): Gear {
    return resolveGear(typed);
  }
}
