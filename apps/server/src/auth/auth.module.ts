import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Authenticator, REFEREE_TOKEN } from './authenticator.js';
import { MeController } from './me.controller.js';
import { RoleGuard } from './role.guard.js';

@Module({ controllers: [MeController], providers: [Authenticator, { provide: APP_GUARD, useClass: RoleGuard }] })
export class AuthModule {
  static forRoot(refereeToken: string): DynamicModule {
    return { module: AuthModule, providers: [{ provide: REFEREE_TOKEN, useValue: Buffer.from(refereeToken) }] };
  }
}
