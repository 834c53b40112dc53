import { Module } from '@nestjs/common';
import { ShutdownModule } from '../shutdown/shutdown.module.js';
import { SimulationsController } from './simulations.controller.js';

@Module({ imports: [ShutdownModule], controllers: [SimulationsController] })
export class SimulationsModule {}
