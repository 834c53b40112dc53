import { Query, QueryHandler } from '@nestjs/cqrs';
import {
  type Caller,
  type EventPage,
  type EventQuery,
  eventsOf,
  explain,
  type Explanation,
  type Moment,
  type Replay,
  replayOf,
  type ReplayQuery,
  stateOf,
  type StateView,
} from '#combats';
import { Handler } from '../feature.js';

abstract class CombatQuery<Asked, Result> extends Query<Result> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly asked: Asked,
  ) {
    super();
  }
}

export class GetState extends CombatQuery<Moment, StateView> {}
export class GetEvents extends CombatQuery<EventQuery, EventPage> {}
export class GetReplay extends CombatQuery<ReplayQuery, Replay> {}
export class ExplainEntry extends CombatQuery<number, Explanation> {}

@QueryHandler(GetState)
class GetStateHandler extends Handler {
  async execute({ id, caller, asked }: GetState): Promise<StateView> {
    return stateOf(await this.keeper.combatRepository.open(id), caller, asked);
  }
}

@QueryHandler(GetEvents)
class GetEventsHandler extends Handler {
  async execute({ id, caller, asked }: GetEvents): Promise<EventPage> {
    return eventsOf(await this.keeper.combatRepository.open(id), caller, asked);
  }
}

@QueryHandler(GetReplay)
class GetReplayHandler extends Handler {
  async execute({ id, caller, asked }: GetReplay): Promise<Replay> {
    return replayOf(await this.keeper.combatRepository.open(id), caller, asked);
  }
}

@QueryHandler(ExplainEntry)
class ExplainEntryHandler extends Handler {
  async execute({ id, caller, asked }: ExplainEntry): Promise<Explanation> {
    return explain(await this.keeper.combatRepository.open(id), caller, asked);
  }
}

export const handlers = [GetStateHandler, GetEventsHandler, GetReplayHandler, ExplainEntryHandler];
