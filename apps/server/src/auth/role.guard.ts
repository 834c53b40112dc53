import { type CanActivate, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { type Caller, Problem } from '#application';
import type { Request } from '../http/request.js';

type Audience = Caller['author']['role'] | 'anyone';

const AUDIENCE = Symbol('audience');

/** Opens a route to others than the referee. `anyone` needs no token, and is for routes outside the API. */
export const OpenTo = (...audience: Audience[]): MethodDecorator => SetMetadata(AUDIENCE, audience);

/** A route is the referee's alone unless it says otherwise. */
export class RoleGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const { caller } = context.getArgByIndex<Request>(0);
    if (caller?.author.role === 'referee') return true;
    const audience = (Reflect.getMetadata(AUDIENCE, context.getHandler()) ?? []) as Audience[];
    if (audience.includes('anyone') || (caller && audience.includes(caller.author.role))) return true;
    throw new Problem(403, 'Only the referee may do this.');
  }
}
