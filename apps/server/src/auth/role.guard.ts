import { type CanActivate, type ExecutionContext, Injectable, SetMetadata } from '@nestjs/common';
import { Links, type Role, roleOf } from '#access';
import type { Caller } from '#combats';
import { Problem } from '#input';
import { API_PREFIX, type ApiRequest } from '../http/api-request.js';

type Audience = Role | 'anyone';

const AUDIENCE = Symbol('audience');

const SCOPED_ROUTE = new RegExp(`^${API_PREFIX}/(combat|campaign)s/:(\\w+)`);

/** Opens a route to others than the referee. `anyone` needs no token, and is for routes outside the API. */
export const OpenTo = (...audience: Audience[]): MethodDecorator => SetMetadata(AUDIENCE, audience);

/** A route is the referee's alone unless it says otherwise, and a link reaches only its own combat or campaign. */
@Injectable()
export class RoleGuard implements CanActivate {
  constructor(private readonly links: Links) {}

  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const request = context.getArgByIndex<ApiRequest>(0);
    const role = request.caller && roleOf(request.caller);
    if (role === 'referee') return true;
    const audience = (Reflect.getMetadata(AUDIENCE, context.getHandler()) ?? []) as Audience[];
    if (audience.includes('anyone')) return true;
    if (role && audience.includes(role)) return this.checkScope(request);
    throw new Problem(403, `Only the referee${audience.includes('player') ? ' or a player' : ''} may do this.`);
  }

  private async checkScope({ caller, routeOptions, params }: ApiRequest): Promise<true> {
    const [, kind, parameter = ''] = SCOPED_ROUTE.exec(routeOptions.url ?? '') ?? [];
    const id = (params as Record<string, string>)[parameter];
    if (id !== undefined) await this.links.checkScope(caller as Caller, { kind: kind as 'combat' | 'campaign', id });
    return true;
  }
}
