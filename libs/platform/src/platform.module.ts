import { Module, type DynamicModule } from '@nestjs/common';
import { QueueModule } from '@quintain/queue';
import { StoreModule } from '@quintain/store';
import { Settings } from './settings';

/** Gives every module of a process the settings, the stores and the queues. */
@Module({})
export class PlatformModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        StoreModule.forRoot(settings.database, settings.watchdog),
        QueueModule.forRoot(settings.queues),
      ],
      providers: [{ provide: Settings, useValue: settings }],
      exports: [Settings],
    };
  }
}
