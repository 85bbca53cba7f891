import { Module } from '@nestjs/common';
import { EditingModule } from '../editing/editing.module';
import { WorkModule } from '../work/work.module';
import { BuildsController } from './builds.controller';
import { EstimatesController } from './estimates.controller';
import { ExplanationsController } from './explanations.controller';
import { FiguresController } from './figures.controller';
import { OutlineController } from './outline.controller';
import { StandingsController } from './standings.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [EditingModule, WorkModule],
  providers: [TrialsService],
  controllers: [
    BuildsController,
    OutlineController,
    EstimatesController,
    ExplanationsController,
    FiguresController,
    StandingsController,
  ],
})
export class BrowsingModule {}
