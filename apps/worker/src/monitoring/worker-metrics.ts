import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat, Settings } from '@quintain/platform';
import { WorkQueue } from '@quintain/queue';
import { fightsPerIteration, type Job } from '@quintain/simulation';
import { HEARTBEAT_SECONDS, MetricsStore } from '@quintain/store';
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

/** From 10 ms to about three hours. */
const BUCKETS = exponentialBuckets(0.01, 4, 11);

/** Each series names its worker, so that one worker's leaving does not look like a reset of the rest. */
@Injectable()
export class WorkerMetrics implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly id = randomUUID();
  private readonly registry = new Registry();
  private readonly fights = new Counter({
    name: 'quintain_fights_total',
    help: 'Fights fought.',
    registers: [this.registry],
  });
  private readonly pace = new Gauge({
    name: 'quintain_fights_per_second',
    help: 'Fights a second over the last few seconds.',
    registers: [this.registry],
  });
  readonly jobSeconds = this.histogram('job_duration', 'Time that a worker spent on a job.', 'job_name');
  readonly waitSeconds = this.histogram('job_wait', 'Time that a job spent in its queue.', 'job_name');
  readonly workSeconds = this.histogram('work_duration', 'Time from accepting work to its result.', 'kind');

  private lately = { since: performance.now(), fights: 0 };
  private stop?: () => Promise<void>;

  constructor(
    private readonly store: MetricsStore,
    private readonly queue: WorkQueue,
    private readonly settings: Settings,
  ) {
    this.registry.setDefaultLabels({ worker: this.id.slice(0, 8) });
  }

  onApplicationBootstrap(): void {
    this.stop = repeat(WorkerMetrics.name, HEARTBEAT_SECONDS, () => this.report());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  countFights({ slices }: Job): void {
    for (const { from, to, detail } of slices) this.lately.fights += (to - from) * fightsPerIteration(detail);
  }

  private async report(): Promise<void> {
    const { since, fights } = this.lately;
    this.lately = { since: performance.now(), fights: 0 };
    this.fights.inc(fights);
    this.pace.set(fights / ((this.lately.since - since) / 1000));
    await this.store.report(this.id, await this.registry.getMetricsAsJSON());

    const file = this.settings.environment.QUINTAIN_HEALTH_FILE;
    if (file === undefined) return;
    await this.queue.ping();
    await writeFile(file, new Date().toISOString());
  }

  private histogram(name: string, help: string, label: string): Histogram {
    const registers = [this.registry];
    return new Histogram({
      name: `quintain_${name}_seconds`,
      help,
      labelNames: [label],
      buckets: BUCKETS,
      registers,
    });
  }
}
