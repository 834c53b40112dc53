import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatRepository, type Explanation, explain } from '#combats';

export class ExplainEntryQuery extends Query<Explanation> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly seq: number,
  ) {
    super();
  }
}

@QueryHandler(ExplainEntryQuery)
export class ExplainEntryHandler implements IQueryHandler<ExplainEntryQuery> {
  constructor(private readonly repository: CombatRepository) {}

  async execute({ id, caller, seq }: ExplainEntryQuery): Promise<Explanation> {
    return explain(await this.repository.open(id), caller, seq);
  }
}
