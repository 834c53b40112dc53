import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatReader, type ReplayFormat, type ReplayQuery } from '#combats';

export class GetReplayQuery extends Query<AsyncIterable<string>> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly filter: ReplayQuery,
    readonly format: ReplayFormat,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(GetReplayQuery)
export class GetReplayHandler implements IQueryHandler<GetReplayQuery> {
  constructor(private readonly reader: CombatReader) {}

  execute({ id, caller, filter, format, signal }: GetReplayQuery): Promise<AsyncIterable<string>> {
    return this.reader.replay(id, caller, filter, format, signal);
  }
}
