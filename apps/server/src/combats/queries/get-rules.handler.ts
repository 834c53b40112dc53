import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { CombatReader } from '#combats';
import type { RulesetDocument } from '#engine';

export class GetRulesQuery extends Query<RulesetDocument> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetRulesQuery)
export class GetRulesHandler implements IQueryHandler<GetRulesQuery> {
  constructor(private readonly reader: CombatReader) {}

  execute({ id }: GetRulesQuery): Promise<RulesetDocument> {
    return this.reader.rules(id);
  }
}
