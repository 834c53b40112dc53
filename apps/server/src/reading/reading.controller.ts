import { Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, type EventPage, type Explanation, type Replay, replayAsMarkdown, type StateView } from '#combats';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { prefers } from '../http/accept.js';
import { PathAs, QueryAs, Who } from '../http/parameters.js';
import { Route } from '../http/route.js';
import { etagOf } from '../http/terms.js';
import { EntryInput, EventsInput, MomentInput, ReplayInput } from './inputs.js';
import { ExplainEntry, GetEvents, GetReplay, GetState, handlers } from './queries.js';
import { EVENT_PAGE, EXPLANATION, REPLAY, STATE } from './schemas.js';

@ApiController('combats/:id')
class ReadingController extends Routes {
  @Get()
  @OpenTo('player', 'spectator')
  @Route("A combat's state, now or earlier", { json: STATE, problems: [404] })
  async state(
    @Param('id') id: string,
    @Who() caller: Caller,
    @QueryAs(MomentInput) moment: MomentInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StateView> {
    const state = await this.queries.execute(new GetState(id, caller, moment));
    reply.header('etag', etagOf(state.seq));
    return state;
  }

  @Get('events')
  @OpenTo('player', 'spectator')
  @Route('The events in force, a page at a time', { json: EVENT_PAGE, problems: [404] })
  events(@Param('id') id: string, @Who() caller: Caller, @QueryAs(EventsInput) asked: EventsInput): Promise<EventPage> {
    return this.queries.execute(new GetEvents(id, caller, asked));
  }

  @Get('replay')
  @OpenTo('player', 'spectator')
  @Route('The fight or one round, entry by entry', { json: REPLAY, text: ['text/markdown'], problems: [404] })
  async replay(
    @Param('id') id: string,
    @Who() caller: Caller,
    @QueryAs(ReplayInput) asked: ReplayInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Replay | string> {
    const replay = await this.queries.execute(new GetReplay(id, caller, asked));
    return prefers(reply, 'text/markdown') ? replayAsMarkdown(replay) : replay;
  }

  @Get('explain/:seq')
  @OpenTo('player', 'spectator')
  @Route('Why an entry came out as it did', { json: EXPLANATION, problems: [404] })
  explain(@PathAs(EntryInput) { id, seq }: EntryInput, @Who() caller: Caller): Promise<Explanation> {
    return this.queries.execute(new ExplainEntry(id, caller, seq));
  }
}

export const reading: Feature = { controllers: [ReadingController], handlers };
