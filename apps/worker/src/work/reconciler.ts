import { randomUUID } from 'node:crypto';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat, Settings } from '@quintain/platform';
import { WorkQueue } from '@quintain/queue';
import { HEARTBEAT_SECONDS, RecoveryStore } from '@quintain/store';

const PASS_SECONDS = 1;
const QUIET_SECONDS = 5;

/** Postgres is the truth: this queues again whatever it records as unfinished, if the queue has lost it. */
@Injectable()
export class Reconciler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly workerId = randomUUID();
  private readonly logger = new Logger(Reconciler.name);
  private stops: (() => Promise<void>)[] = [];

  constructor(
    private readonly recovery: RecoveryStore,
    private readonly queue: WorkQueue,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    // Apart, so that a queue that hangs does not make this worker look dead.
    this.stops = [
      repeat('Heartbeat', HEARTBEAT_SECONDS, () =>
        this.recovery.recordHeartbeat(this.workerId, this.settings.threads),
      ),
      repeat(Reconciler.name, PASS_SECONDS, () => this.reconcile()),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
    await this.recovery
      .recordDeparture(this.workerId)
      .catch((err: unknown) => this.logger.warn({ msg: 'Could not sign off', err }));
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
