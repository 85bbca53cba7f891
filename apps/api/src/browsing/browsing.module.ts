import { Module } from '@nestjs/common';
import { WorkModule } from '../work/work.module';
import { EstimatesController } from './estimates.controller';
import { FiguresController } from './figures.controller';
import { OutlineController } from './outline.controller';

@Module({ imports: [WorkModule], controllers: [OutlineController, EstimatesController, FiguresController] })
export class BrowsingModule {}
