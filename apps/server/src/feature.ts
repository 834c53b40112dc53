import { Controller, Inject, type Provider, type Type } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Services } from '#services';
import { API } from './http/request.js';

/** What one folder of the server adds to it. */
export interface Feature {
  readonly controllers: readonly Type[];
  readonly handlers: readonly Provider[];
}

export const KEEPER = Symbol('Roundkeeper');

/** The base of command and query handlers, which call the use cases. */
export abstract class Handler {
  @Inject(KEEPER) protected readonly keeper!: Services;
}

/** The base of controllers, which send writes to one bus and reads to the other. */
export abstract class Routes {
  @Inject() protected readonly commands!: CommandBus;
  @Inject() protected readonly queries!: QueryBus;
}

export const ApiController = (path: string): ClassDecorator => Controller(`${API}/${path}`);
