import { applyDecorators, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Answer, Caller, WriteOptions } from '#combats';
import { is, oneOrMoreCommands, Optional, readFightAndCommands, readOneOrMore, type Script, ScriptInput } from '#input';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { bodyValue } from '../http/bodies.js';
import { BodyAs, bodyNotes, parameter, Who } from '../http/parameters.js';
import { API, type Request } from '../http/request.js';
import { Route } from '../http/route.js';
import { etagOf, IdempotencyKey, IF_MATCH_NOTE, ifMatch, OnTerms, TERMS_NOTES, termsOf } from '../http/terms.js';
import { ForkCombat, handlers, RecordCommands, StartCombat } from './commands.js';
import { ANSWER, EXAMPLE_COMMANDS, EXAMPLE_FIGHT } from './schemas.js';

class ForkInput {
  @Optional(is.whole(0), 'The last entry to copy; by default the latest.') seq?: number;
}

const TheScript = (): ParameterDecorator =>
  parameter(
    (request) => readFightAndCommands(bodyValue(request)),
    ...bodyNotes(is.object(ScriptInput).schema, { example: EXAMPLE_FIGHT }),
  );

function created(reply: FastifyReply, answer: Answer): void {
  if (answer.dryRun) reply.code(200);
  else reply.code(201).headers({ location: `${API}/combats/${answer.id}`, etag: etagOf(answer.seq) });
  void reply.send(answer);
}

@ApiController('combats')
class RecordingController extends Routes {
  @Post()
  @Route('Start a combat', { status: 201, json: ANSWER, problems: [409, 413, 422] })
  async start(
    @TheScript() script: Script,
    @Who() caller: Caller,
    @OnTerms() terms: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    created(reply, await this.commands.execute(new StartCombat(script, caller, terms)));
  }

  /** Every command comes this way, so it reads its request by itself: Nest awaits each parameter. */
  @Post(':id/commands')
  @OpenTo('player')
  @Route('Give a command, or a list that is accepted whole or not at all', {
    json: ANSWER,
    problems: [404, 409, 413, 422],
  })
  @applyDecorators(...bodyNotes(oneOrMoreCommands.schema, EXAMPLE_COMMANDS), ...TERMS_NOTES, IF_MATCH_NOTE)
  async record(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const request: Request = reply.request;
    const terms = { ...termsOf(request), ifMatch: ifMatch(request) };
    const given = readOneOrMore(bodyValue(request));
    const answer = await this.commands.execute(new RecordCommands(id, given, request.caller as Caller, terms));
    if (!answer.dryRun) reply.header('etag', etagOf(answer.seq));
    void reply.send(answer);
  }

  @Post(':id/forks')
  @Route('Make a what-if copy', { status: 201, json: ANSWER, problems: [404, 409] })
  async fork(
    @Param('id') id: string,
    @BodyAs(ForkInput, { seq: 2 }) { seq }: ForkInput,
    @Who() caller: Caller,
    @IdempotencyKey() idempotencyKey: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    created(reply, await this.commands.execute(new ForkCombat(id, seq, caller, { idempotencyKey })));
  }
}

export const recording: Feature = { controllers: [RecordingController], handlers };
