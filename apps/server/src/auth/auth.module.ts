import { type DynamicModule, Module } from '@nestjs/common';
import { LinkBudgets } from '#access';
import { Authenticator, REFEREE_TOKEN } from './authenticator.js';
import { MeController } from './me.controller.js';
import { RoleGuard } from './role.guard.js';

@Module({ controllers: [MeController], providers: [Authenticator, RoleGuard, LinkBudgets] })
export class AuthModule {
  static forRoot(refereeToken: string): DynamicModule {
    const providers = [{ provide: REFEREE_TOKEN, useValue: Buffer.from(refereeToken) }];
    return { module: AuthModule, global: true, providers, exports: [REFEREE_TOKEN] };
  }
}
