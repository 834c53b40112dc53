import { Module } from '@nestjs/common';
import { GearController } from './gear.controller.js';
import { StatBlocksController } from './stat-blocks.controller.js';

@Module({ controllers: [GearController, StatBlocksController] })
export class StatBlocksModule {}
