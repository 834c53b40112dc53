import { Module } from '@nestjs/common';
import { RulesetsController } from './rulesets.controller.js';

@Module({ controllers: [RulesetsController] })
export class RulesetsModule {}
