import type { FastifyRequest } from 'fastify';
import type { Caller } from '#combats';

export const API = '/api/v1';

export interface Request extends FastifyRequest {
  /** Set on every route under `API`. */
  caller?: Caller;
  /** Set for a YAML body: names the line that a problem is about. */
  locate?: (error: unknown) => unknown;
}
