import { Module, type DynamicModule } from '@nestjs/common';
import { PlatformModule, type Settings } from '@quintain/platform';
import { AccessModule } from './access/access.module';
import { BrowsingModule } from './browsing/browsing.module';
import { ContentModule } from './content/content.module';
import { EditingModule } from './editing/editing.module';
import { HealthModule } from './health/health.module';
import { MonitoringModule } from './monitoring/monitoring.module';
import { SheetsModule } from './sheets/sheets.module';
import { SimulationsModule } from './simulations/simulations.module';
import { StudiesModule } from './studies/studies.module';
import { SuitesModule } from './suites/suites.module';
import { WorkModule } from './work/work.module';

@Module({
  imports: [
    BrowsingModule,
    AccessModule,
    MonitoringModule,
    ContentModule,
    EditingModule,
    SheetsModule,
    SimulationsModule,
    StudiesModule,
    SuitesModule,
    WorkModule,
    HealthModule,
  ],
})
export class ApiModule {
  static forRoot(settings: Settings): DynamicModule {
    return { module: ApiModule, imports: [PlatformModule.forRoot(settings)] };
  }
}
