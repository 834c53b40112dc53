import { Get } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { describeRulesets, type RulesetView } from '#combats';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { Route } from '../http/route.js';
import { anyObject, fields, listOf, text } from '../http/schemas.js';
import { RULE } from '../reading/schemas.js';

class ListRulesets extends Query<RulesetView[]> {}

@QueryHandler(ListRulesets)
class ListRulesetsHandler {
  execute(): Promise<RulesetView[]> {
    return Promise.resolve(describeRulesets());
  }
}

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
class RulesetsController extends Routes {
  @Get()
  @OpenTo('player', 'spectator')
  @Route("Each ruleset's rules, options and phases", { json: fields({ rulesets: listOf(RULESET) }) })
  async list(): Promise<{ rulesets: RulesetView[] }> {
    return { rulesets: await this.queries.execute(new ListRulesets()) };
  }
}

export const rulesets: Feature = { controllers: [RulesetsController], handlers: [ListRulesetsHandler] };
