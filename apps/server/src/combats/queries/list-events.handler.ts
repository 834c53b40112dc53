import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type Caller, CombatRepository, type EventPage, type EventQuery, eventsOf } from '#combats';

export class ListEventsQuery extends Query<EventPage> {
  constructor(
    readonly id: string,
    readonly caller: Caller,
    readonly filter: EventQuery,
  ) {
    super();
  }
}

@QueryHandler(ListEventsQuery)
export class ListEventsHandler implements IQueryHandler<ListEventsQuery> {
  constructor(private readonly repository: CombatRepository) {}

  async execute({ id, caller, filter }: ListEventsQuery): Promise<EventPage> {
    return eventsOf(await this.repository.open(id), caller, filter);
  }
}
