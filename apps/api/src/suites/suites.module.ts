import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { RunsController } from './runs.controller';
import { ScheduleProcessor } from './schedule.processor';
import { Schedules } from './schedules';
import { SuitesController } from './suites.controller';
import { SuitesService } from './suites.service';

@Module({
  imports: [WorkModule],
  controllers: [SuitesController, RunsController],
  providers: [SuitesService, Schedules, ScheduleProcessor],
})
export class SuitesModule {}
