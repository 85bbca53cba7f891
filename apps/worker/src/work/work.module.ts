import { Module, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '@quintain/platform';
import { FightPool } from '@quintain/runtime';
import { FightProcessor } from './fight.processor';
import { Reconciler } from './reconciler';
import { StepProcessor } from './step.processor';

@Module({
  providers: [
    { provide: FightPool, inject: [Settings], useFactory: ({ threads }: Settings) => new FightPool(threads) },
    FightProcessor,
    StepProcessor,
    Reconciler,
  ],
})
export class WorkModule implements OnApplicationShutdown {
  constructor(private readonly pool: FightPool) {}

  /** By now the processors have drained. */
  async onApplicationShutdown(): Promise<void> {
    await this.pool.close();
  }
}
