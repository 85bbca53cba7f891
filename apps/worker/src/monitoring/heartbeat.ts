import { writeFile } from 'node:fs/promises';
import {
  Injectable,
  Logger,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { repeat, Settings } from '@quintain/platform';
import { WorkQueue } from '@quintain/queue';
import { Database, FleetStore, HEARTBEAT_SECONDS } from '@quintain/store';
import { WorkerMetrics } from './worker-metrics';

/** Says that this worker lives, until its jobs have drained: to the database, and to a health check's file. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(Heartbeat.name);
  private readonly stops: (() => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly fleet: FleetStore,
    private readonly metrics: WorkerMetrics,
    private readonly queue: WorkQueue,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    this.stops.push(repeat(Heartbeat.name, HEARTBEAT_SECONDS, () => this.record()));
    // Apart, so that a queue that hangs does not make this worker look dead to the others.
    const file = this.settings.environment.QUINTAIN_HEALTH_FILE;
    if (file !== undefined) this.stops.push(repeat('Health file', HEARTBEAT_SECONDS, () => this.touch(file)));
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
    await this.fleet
      .recordDeparture(this.metrics.workerId)
      .catch((err: unknown) => this.logger.warn({ msg: 'Could not sign off', err }));
  }

  private async record(): Promise<void> {
    await this.fleet.recordHeartbeat(
      this.metrics.workerId,
      this.settings.threads,
      await this.metrics.report(),
    );
  }

  private async touch(file: string): Promise<void> {
    const [takesWrites] = await Promise.all([this.database.takesWrites(), this.queue.ping()]);
    if (takesWrites) await writeFile(file, new Date().toISOString());
  }
}
