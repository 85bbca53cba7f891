import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { AuditsController } from './audits.controller';
import { ComparisonsController } from './comparisons.controller';
import { OptimizationsController } from './optimizations.controller';
import { SolvesController } from './solves.controller';
import { SweepsController } from './sweeps.controller';
import { TuningsController } from './tunings.controller';
import { WeightsController } from './weights.controller';

@Module({
  imports: [WorkModule],
  controllers: [
    SweepsController,
    ComparisonsController,
    SolvesController,
    OptimizationsController,
    WeightsController,
    TuningsController,
    AuditsController,
  ],
})
export class StudiesModule {}
