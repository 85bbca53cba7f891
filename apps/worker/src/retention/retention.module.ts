import { Logger, Module, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat, Settings } from '@quintain/platform';
import { RetentionStore } from '@quintain/store';

const HOUR_SECONDS = 3_600;

/** Deletes old results, only if the operator has set a retention. */
@Module({})
export class RetentionModule implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger('Retention');
  private isStopping = false;
  private stop?: () => Promise<void>;

  constructor(
    private readonly store: RetentionStore,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    const days = this.settings.environment.QUINTAIN_RETENTION_DAYS;
    if (days !== undefined) this.stop = repeat('Retention', HOUR_SECONDS, () => this.expire(days));
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.stop?.();
  }

  private async expire(days: number): Promise<void> {
    while (!this.isStopping) {
      const expired = await this.store.expireSome(days);
      if (expired.work + expired.tallies === 0) return;
      this.logger.log({ msg: 'Deleted what had expired', days, ...expired });
    }
  }
}
