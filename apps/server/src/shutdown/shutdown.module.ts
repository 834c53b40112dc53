import { Module } from '@nestjs/common';
import { GracefulShutdown } from './graceful-shutdown.js';

@Module({ providers: [GracefulShutdown], exports: [GracefulShutdown] })
export class ShutdownModule {}
