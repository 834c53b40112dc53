import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Services } from '#services';
import { AppModule } from './app.module.js';
import { Authenticator } from './auth/authenticator.js';
import { answerBrokenHttp, answerProblem, ProblemFilter } from './http/problem.filter.js';
import { takeBodiesAsBytes } from './http/request-body.js';
import { serveConsole } from './http/serve-console.js';
import { serveOpenApi } from './http/serve-openapi.js';
import { GracefulShutdown } from './shutdown/graceful-shutdown.js';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly token: string;
}

export interface RunningServer {
  readonly port: number;
  /** Lets the requests in flight finish, and closes live feeds. */
  close(): Promise<void>;
}

export async function serve(services: Services, { host, port, token }: ServerOptions): Promise<RunningServer> {
  const adapter = new FastifyAdapter({
    requestTimeout: 300_000,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: answerProblem,
    clientErrorHandler: answerBrokenHttp,
    skipMiddie: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.forRoot(services, token), adapter, {
    logger: ['error', 'warn'],
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = app.getHttpAdapter().getInstance();
  takeBodiesAsBytes(fastify);
  fastify.addHook('onRequest', app.get(Authenticator).onRequest);
  app.useGlobalFilters(new ProblemFilter());
  serveOpenApi(app);
  serveConsole(fastify);
  await app.init();
  const shutdown = app.get(GracefulShutdown);
  shutdown.trackConnections(fastify.server);
  await fastify.listen({ port, host });
  return {
    port: (fastify.server.address() as AddressInfo).port,
    close: () => shutdown.drain(fastify.server, () => app.close()),
  };
}
