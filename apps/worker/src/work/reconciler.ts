import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat } from '@quintain/platform';
import { WorkQueue } from '@quintain/queue';
import { RecoveryStore } from '@quintain/store';

const PASS_SECONDS = 1;
const QUIET_SECONDS = 5;

/** Postgres is the truth: this queues again whatever it records as unfinished, if the queue has lost it. */
@Injectable()
export class Reconciler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Reconciler.name);
  private stop?: () => Promise<void>;

  constructor(
    private readonly recovery: RecoveryStore,
    private readonly queue: WorkQueue,
  ) {}

  onApplicationBootstrap(): void {
    this.stop = repeat(Reconciler.name, PASS_SECONDS, () => this.reconcile());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  private async reconcile(): Promise<void> {
    for (const wave of await this.recovery.adoptOrphans()) {
      this.logger.warn({ msg: 'Starting over work whose engine version has no worker', workId: wave.workId });
      await this.queue.addStep(wave);
    }
    for (const wave of await this.recovery.claimQuiet(QUIET_SECONDS)) {
      await this.queue.addWave(wave, wave.pendingIndexes, wave.earlierBatches);
    }
  }
}
