import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LIMITS } from '#engine';
import type { Services } from '#services';
import { AppModule } from './app.module.js';
import { Callers, identifyCallers } from './auth/callers.js';
import { RoleGuard } from './auth/role.guard.js';
import { takeBodiesAsBytes } from './http/bodies.js';
import { Closing } from './http/closing.js';
import { serveConsole } from './http/console.js';
import { serveOpenApi } from './http/openapi.js';
import { answerBrokenHttp, answerProblem, ProblemFilter } from './http/problem.filter.js';

export interface ServiceOptions {
  readonly host: string;
  readonly port: number;
  readonly token: string;
}

export interface Service {
  readonly port: number;
  /** Lets the requests in flight finish, and closes live feeds. */
  close(): Promise<void>;
}

export async function serve(keeper: Services, { host, port, token }: ServiceOptions): Promise<Service> {
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: 300_000,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: answerProblem,
    clientErrorHandler: answerBrokenHttp,
    skipMiddie: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.around(keeper), adapter, {
    logger: ['error', 'warn'],
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = app.getHttpAdapter().getInstance();
  takeBodiesAsBytes(fastify);
  identifyCallers(fastify, new Callers(token, keeper.links));
  app.useGlobalGuards(new RoleGuard(keeper.links)).useGlobalFilters(new ProblemFilter());
  serveOpenApi(app);
  serveConsole(fastify);
  await app.init();
  const closing = app.get(Closing);
  closing.watch(fastify.server);
  await fastify.listen({ port, host });
  return {
    port: (fastify.server.address() as AddressInfo).port,
    close: () => closing.drain(fastify.server, () => app.close()),
  };
}
