import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatReader, type Explanation } from '#combats';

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
  constructor(private readonly reader: CombatReader) {}

  execute({ id, caller, seq }: ExplainEntryQuery): Promise<Explanation> {
    return this.reader.explain(id, caller, seq);
  }
}
