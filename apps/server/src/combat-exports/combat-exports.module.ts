import { Module } from '@nestjs/common';
import { CombatExportsController } from './combat-exports.controller.js';

@Module({ controllers: [CombatExportsController] })
export class CombatExportsModule {}
