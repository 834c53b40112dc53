import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Links } from '#access';
import { type Caller, REFEREE } from '#combats';
import { Problem } from '#input';
import { API, type Request } from '../http/request.js';

/** Knows whom a token stands for. */
export class Callers {
  private readonly referee: Buffer;

  constructor(
    refereeToken: string,
    private readonly links: Links,
  ) {
    this.referee = Buffer.from(refereeToken);
  }

  identify(token: string): Caller | Promise<Caller | undefined> {
    const given = Buffer.from(token);
    return given.length === this.referee.length && timingSafeEqual(given, this.referee)
      ? REFEREE
      : this.links.identify(token);
  }
}

/** Asks for the token on every route of the API, before a body is read. */
export function identifyCallers(fastify: FastifyInstance, callers: Callers): void {
  fastify.addHook('onRequest', async (request: Request, reply) => {
    if (!request.routeOptions.url?.startsWith(API)) return;
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token) throw new Problem(401, 'Send a token in the header "Authorization: Bearer <token>".');
    request.caller = await callers.identify(token);
    if (!request.caller) throw new Problem(401, 'This token is not valid here. The referee can give you one that is.');
  });
}
