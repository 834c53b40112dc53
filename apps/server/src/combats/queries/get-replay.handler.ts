import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatReader, type Replay, type ReplayQuery } from '#combats';

export class GetReplayQuery extends Query<Replay> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly filter: ReplayQuery,
  ) {
    super();
  }
}

@QueryHandler(GetReplayQuery)
export class GetReplayHandler implements IQueryHandler<GetReplayQuery> {
  constructor(private readonly reader: CombatReader) {}

  execute({ id, caller, filter }: GetReplayQuery): Promise<Replay> {
    return this.reader.replay(id, caller, filter);
  }
}
