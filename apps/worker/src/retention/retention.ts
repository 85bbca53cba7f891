import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat, Settings } from '@quintain/platform';
import { RetentionStore } from '@quintain/store';

const TRIM_SECONDS = 300;
const EXPIRE_SECONDS = 3_600;
const WEIGH_SECONDS = 30;
const FIRST_WARNING_MEGABYTES = 100;
/** No retention frees these: the first has a bound of its own, and packs always stay. */
const NOT_RESULTS = ['tallies', 'content_versions'];

/** Bounds the fights that are kept for reuse. It deletes results only if the operator has set a retention. */
@Injectable()
export class Retention implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Retention.name);
  private readonly stops: (() => Promise<void>)[] = [];
  private nextWarningMegabytes = FIRST_WARNING_MEGABYTES;

  constructor(
    private readonly store: RetentionStore,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    const { QUINTAIN_REUSABLE_RESULTS: most, QUINTAIN_RETENTION_DAYS: days } = this.settings.environment;
    this.sweep('the oldest fights', TRIM_SECONDS, () => this.store.trimSomeTallies(most));
    if (days === undefined) {
      this.stops.push(repeat(Retention.name, WEIGH_SECONDS, () => this.warnOfGrowth()));
      return;
    }
    this.sweep('expired work', EXPIRE_SECONDS, () => this.store.expireSomeWork(days));
    this.sweep('expired fights', EXPIRE_SECONDS, () => this.store.expireSomeTallies(days));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
  }

  /** Once, and again each time that they have doubled. */
  private async warnOfGrowth(): Promise<void> {
    const tables = (await this.store.sizes()).filter(({ table }) => !NOT_RESULTS.includes(table));
    const megabytes = Math.round(tables.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);
    if (megabytes < this.nextWarningMegabytes) return;
    this.nextWarningMegabytes = 2 * megabytes;
    const advice = 'Set QUINTAIN_RETENTION_DAYS, or delete large sweeps with DELETE /v1/work/ID';
    this.logger.warn({ msg: `Results take ${megabytes} MB, and are kept for ever. ${advice}`, megabytes });
  }

  private sweep(what: string, pauseSeconds: number, deleteSome: () => Promise<number>): void {
    const deleteAll = async (stopping: AbortSignal): Promise<void> => {
      while (!stopping.aborted) {
        const rows = await deleteSome();
        if (rows === 0) return;
        this.logger.log({ msg: `Deleted ${what}`, rows });
      }
    };
    this.stops.push(repeat(Retention.name, pauseSeconds, deleteAll));
  }
}
