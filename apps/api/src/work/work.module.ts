import { Controller, Module } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ContentModule } from '../content/content.module';
import { ReportsController } from './reports.controller';
import { WorkEvents } from './work-events';
import { workRoutes } from './work-routes';
import { WorkService } from './work.service';

@ApiTags('work')
@Controller('v1/work')
class AllWorkController extends workRoutes() {}

@Module({
  imports: [ContentModule],
  controllers: [ReportsController, AllWorkController],
  providers: [WorkService, WorkEvents],
  exports: [ContentModule, WorkService, WorkEvents],
})
export class WorkModule {}
