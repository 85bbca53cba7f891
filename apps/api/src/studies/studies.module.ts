import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { AuditsController } from './audits.controller';
import { ComparisonsController } from './comparisons.controller';
import { SolvesController } from './solves.controller';
import { SweepsController } from './sweeps.controller';

@Module({
  imports: [WorkModule],
  controllers: [SweepsController, ComparisonsController, SolvesController, AuditsController],
})
export class StudiesModule {}
