import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatReader, type Moment, type StateView } from '#combats';

export class GetRoundStateQuery extends Query<StateView> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly moment: Moment,
  ) {
    super();
  }
}

/** Gives the round state, a projection that `evolve` in libs/engine rebuilds from the combat's domain events. */
@QueryHandler(GetRoundStateQuery)
export class GetRoundStateHandler implements IQueryHandler<GetRoundStateQuery> {
  constructor(private readonly reader: CombatReader) {}

  execute({ id, caller, moment }: GetRoundStateQuery): Promise<StateView> {
    return this.reader.state(id, caller, moment);
  }
}
