import { Module } from '@nestjs/common';
import { StatBlocksController } from './stat-blocks.controller.js';

@Module({ controllers: [StatBlocksController] })
export class StatBlocksModule {}
