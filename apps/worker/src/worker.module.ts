import { Module, type DynamicModule } from '@nestjs/common';
import { PlatformModule, type Settings } from '@quintain/platform';
import { MonitoringModule } from './monitoring/monitoring.module';
import { RetentionModule } from './retention/retention.module';
import { WebhooksModule } from './webhooks/webhooks.module';
import { WorkModule } from './work/work.module';

@Module({ imports: [MonitoringModule, RetentionModule, WorkModule, WebhooksModule] })
export class WorkerModule {
  static forRoot(settings: Settings): DynamicModule {
    return { module: WorkerModule, imports: [PlatformModule.forRoot(settings)] };
  }
}
