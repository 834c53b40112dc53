import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatReader, type DisputeView } from '#combats';

export class ListDisputesQuery extends Query<DisputeView[]> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ListDisputesQuery)
export class ListDisputesHandler implements IQueryHandler<ListDisputesQuery> {
  constructor(private readonly reader: CombatReader) {}

  execute({ id, caller }: ListDisputesQuery): Promise<DisputeView[]> {
    return this.reader.disputes(id, caller);
  }
}
