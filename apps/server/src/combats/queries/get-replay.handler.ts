import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatRepository, type Replay, type ReplayQuery, replayOf } from '#combats';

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
  constructor(private readonly repository: CombatRepository) {}

  async execute({ id, caller, filter }: GetReplayQuery): Promise<Replay> {
    return replayOf(await this.repository.open(id), caller, filter);
  }
}
