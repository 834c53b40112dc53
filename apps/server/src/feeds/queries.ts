import { Query, QueryHandler } from '@nestjs/cqrs';
import type { Caller } from '#combats';
import type { Feed } from '#feeds';
import { Handler } from '../feature.js';

/** Of one combat, or with no `id` of all. */
export class OpenFeed extends Query<Feed> {
  constructor(
    readonly id: string | undefined,
    readonly caller: Caller,
    readonly after: string | undefined,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(OpenFeed)
class OpenFeedHandler extends Handler {
  execute({ id, caller, after, signal }: OpenFeed): Promise<Feed> {
    const { feeds } = this.keeper;
    return id === undefined ? feeds.all(caller, after, signal) : feeds.live(id, caller, after, signal);
  }
}

export const handlers = [OpenFeedHandler];
