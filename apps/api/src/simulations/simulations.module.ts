import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { ReplaysController } from './replays.controller';
import { SimulationsController } from './simulations.controller';

@Module({ imports: [WorkModule], controllers: [SimulationsController, ReplaysController] })
export class SimulationsModule {}
