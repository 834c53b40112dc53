import { Controller, Get } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { OpenTo } from '../auth/role.guard.js';
import { type Feature, Handler, Routes } from '../feature.js';
import { Refuses } from '../http/route.js';
import { fields, text } from '../http/schemas.js';

class PingStore extends Query<void> {}

@QueryHandler(PingStore)
class PingStoreHandler extends Handler {
  execute(): Promise<void> {
    return this.keeper.store.ping();
  }
}

@Controller('health')
class HealthController extends Routes {
  @Get()
  @OpenTo('anyone')
  @ApiOperation({ summary: 'Whether the service can reach its store' })
  @ApiOkResponse({ description: 'It can.', schema: fields({ status: text('Always "ok".') }) })
  @Refuses(503)
  async check(): Promise<{ status: 'ok' }> {
    await this.queries.execute(new PingStore());
    return { status: 'ok' };
  }
}

export const health: Feature = { controllers: [HealthController], handlers: [PingStoreHandler] };
