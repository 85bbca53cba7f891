import { Module, type DynamicModule } from '@nestjs/common';
import { PlatformModule, type Settings } from '@quintain/platform';
import { WorkModule } from './work/work.module';

@Module({ imports: [WorkModule] })
export class WorkerModule {
  static forRoot(settings: Settings): DynamicModule {
    return { module: WorkerModule, imports: [PlatformModule.forRoot(settings)] };
  }
}
