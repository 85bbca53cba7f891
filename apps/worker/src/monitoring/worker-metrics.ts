import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { fightsPerIteration, type Job } from '@quintain/simulation';
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

/** From 10 ms to about three hours. */
const BUCKETS = exponentialBuckets(0.01, 4, 11);

/** Each series names its worker, so that one worker's leaving does not look like a reset of the rest. */
@Injectable()
export class WorkerMetrics {
  readonly workerId = randomUUID();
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

  constructor() {
    this.registry.setDefaultLabels({ worker: this.workerId.slice(0, 8) });
  }

  countFights({ ranges }: Job): void {
    for (const { from, to, detail } of ranges) this.lately.fights += (to - from) * fightsPerIteration(detail);
  }

  /** The pace in it is that since the last report. */
  report(): Promise<object[]> {
    const { since, fights } = this.lately;
    this.lately = { since: performance.now(), fights: 0 };
    this.fights.inc(fights);
    this.pace.set(fights / ((this.lately.since - since) / 1000));
    return this.registry.getMetricsAsJSON();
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
