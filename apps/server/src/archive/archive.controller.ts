import { Readable } from 'node:stream';
import { Get, Param, Post, Req, Res, StreamableFile } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { filterVerdict } from '#access';
import type { Caller, Verdict } from '#combats';
import { is, Optional } from '#input';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, type Feature, Routes } from '../feature.js';
import { bodyText, TakesFile } from '../http/bodies.js';
import { QueryAs, Who } from '../http/parameters.js';
import { API, type Request } from '../http/request.js';
import { Route } from '../http/route.js';
import { fields, flag, listOf, orNull, text, whole } from '../http/schemas.js';
import { refuseQuery } from '../http/terms.js';
import { ExportCombat, handlers, ImportCombat, VerifyCombat } from './handlers.js';

const NDJSON = 'application/x-ndjson';

class HeadInput {
  @Optional(is.line, 'The hash that the last entry must have.') head?: string;
}

const VERDICT = fields({
  ok: flag(),
  id: orNull(text()),
  head: orNull(text('The hash of the last entry in the chain.')),
  entries: whole(),
  problems: listOf(fields({ seq: whole(), 'line?': whole(), kind: text(), detail: text() })),
  dice: fields({ checked: whole(), unproved: whole() }),
  notes: listOf(text(), 'What this check could not show.'),
});

const IMPORTED = fields({ id: text(), seq: whole(), head: text(), added: whole('How many entries were new here.') });

@ApiController('combats')
class ArchiveController extends Routes {
  @Get(':id/verify')
  @OpenTo('player', 'spectator')
  @Route('Check the hash chain, the dice and every outcome', { json: VERDICT, problems: [404] })
  async verify(
    @Param('id') id: string,
    @Who() caller: Caller,
    @QueryAs(HeadInput) { head }: HeadInput,
  ): Promise<Verdict> {
    return filterVerdict(caller, await this.queries.execute(new VerifyCombat(id, head)));
  }

  @Get(':id/export')
  @Route('The whole log, one entry a line', { text: [NDJSON], problems: [404] })
  async export(@Param('id') id: string): Promise<StreamableFile> {
    const lines = Readable.from(await this.queries.execute(new ExportCombat(id)), { objectMode: false });
    return new StreamableFile(lines, { type: NDJSON, disposition: `attachment; filename="${id}.ndjson"` });
  }

  @Post('import')
  @TakesFile()
  @Route('Verify an exported log and store it', { status: 201, json: IMPORTED, problems: [409, 413] })
  @ApiOkResponse({ description: 'It was all here already.', schema: IMPORTED })
  @ApiConsumes(NDJSON)
  @ApiBody({ schema: text('An export.') })
  async import(@Req() request: Request, @Res() reply: FastifyReply): Promise<void> {
    refuseQuery(request);
    const imported = await this.commands.execute(new ImportCombat(bodyText(request)));
    void reply
      .code(imported.added > 0 ? 201 : 200)
      .header('location', `${API}/combats/${imported.id}`)
      .send(imported);
  }
}

export const archive: Feature = { controllers: [ArchiveController], handlers };
