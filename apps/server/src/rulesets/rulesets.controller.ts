import { Get } from '@nestjs/common';
import { describeRulesets, type RulesetView } from '#combats';
import { OpenTo } from '../auth/role.guard.js';
import { RULE } from '../combats/combat-queries.schemas.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { anyObject, fields, listOf, text } from '../http/schema-builders.js';

const RULESET = fields({
  id: text(),
  name: text(),
  about: text(),
  phases: listOf(anyObject()),
  rules: listOf(RULE),
  options: listOf(fields({ id: text(), rule: text(), about: text(), default: {}, values: listOf({}) })),
  commands: listOf(text(), 'The commands that are its own.'),
  weapons: listOf(anyObject(), 'The listed weapons.'),
});

@ApiController('rulesets')
export class RulesetsController {
  @Get()
  @OpenTo('player', 'spectator')
  @Route("Each ruleset's rules, options and phases", { json: fields({ rulesets: listOf(RULESET) }) })
  list(): { rulesets: RulesetView[] } {
    return { rulesets: describeRulesets() };
  }
}
