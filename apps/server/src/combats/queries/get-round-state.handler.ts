import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatRepository, type Moment, type StateView, stateOf } from '#combats';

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
  constructor(private readonly repository: CombatRepository) {}

  async execute({ id, caller, moment }: GetRoundStateQuery): Promise<StateView> {
    return stateOf(await this.repository.open(id), caller, moment);
  }
}
