import type { OutgoingHttpHeaders } from 'node:http';
import { Get, Inject, Param, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Caller } from '#combats';
import { is, Optional } from '#input';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { Closing } from '../http/closing.js';
import { parameter, queryNotes, readQuery, Who } from '../http/parameters.js';
import { foreseen } from '../http/problem-answer.js';
import { Route } from '../http/route.js';
import { sendFeed } from './event-stream.js';
import { handlers, OpenFeed } from './queries.js';

const EVENT_STREAM = 'text/event-stream';

class ResumeInput {
  @Optional(is.textUpTo(200), 'As Last-Event-ID, which goes before it.') after?: string;
}

const After = (): ParameterDecorator =>
  parameter(
    (request) => {
      const { after } = readQuery(ResumeInput, request);
      return request.headers['last-event-id'] || after;
    },
    ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Resume after the event with this id.' }),
    ...queryNotes(ResumeInput),
  );

@ApiController('')
class FeedsController extends Routes {
  @Inject() private readonly closing!: Closing;

  @Get('feed')
  @Route('Every entry of every combat, as server-sent events', { text: [EVENT_STREAM] })
  all(@Who() caller: Caller, @After() after: string | undefined, @Res() reply: FastifyReply): Promise<void> {
    return this.stream(reply, (signal) => new OpenFeed(undefined, caller, after, signal));
  }

  @Get('combats/:id/live')
  @OpenTo('player', 'spectator')
  @Route("A combat's entries, as server-sent events", { text: [EVENT_STREAM], problems: [404, 409] })
  live(
    @Param('id') id: string,
    @Who() caller: Caller,
    @After() after: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.stream(reply, (signal) => new OpenFeed(id, caller, after, signal));
  }

  /** The feed ends when the client hangs up or the service stops. */
  private async stream(reply: FastifyReply, query: (signal: AbortSignal) => OpenFeed): Promise<void> {
    const { raw, request } = reply;
    const over = new AbortController();
    const end = (): void => over.abort();
    const { signal } = this.closing;
    raw.once('close', end);
    signal.addEventListener('abort', end);
    if (raw.destroyed || request.method === 'HEAD' || signal.aborted) end();
    try {
      const feed = await this.queries.execute(query(over.signal));
      reply.type(`${EVENT_STREAM}; charset=utf-8`).header('x-accel-buffering', 'no').hijack();
      raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
      await sendFeed(feed, raw, over.signal).catch((error: unknown) => {
        if (!foreseen(error)) console.error('A feed failed:', error);
        raw.destroy();
      });
    } finally {
      signal.removeEventListener('abort', end);
    }
  }
}

export const feeds: Feature = { controllers: [FeedsController], handlers };
