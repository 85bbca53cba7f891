import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { EstimatesController } from './estimates.controller';
import { ExplanationsController } from './explanations.controller';
import { FiguresController } from './figures.controller';
import { OutlineController } from './outline.controller';
import { StandingsController } from './standings.controller';

@Module({
  imports: [WorkModule],
  controllers: [
    OutlineController,
    EstimatesController,
    ExplanationsController,
    FiguresController,
    StandingsController,
  ],
})
export class BrowsingModule {}
