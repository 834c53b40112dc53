import { Module } from '@nestjs/common';
import { CombatExportsController } from './combat-exports.controller.js';
import { ImportCombatHandler } from './commands/import-combat.handler.js';

@Module({ controllers: [CombatExportsController], providers: [ImportCombatHandler] })
export class CombatExportsModule {}
