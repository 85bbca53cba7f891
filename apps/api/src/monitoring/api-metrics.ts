import { Injectable, Logger } from '@nestjs/common';
import { WorkQueue } from '@quintain/queue';
import { FleetStore, RetentionStore, WorkStore } from '@quintain/store';
import type { FastifyInstance } from 'fastify';
import { AggregatorRegistry, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { answerOf } from '../health/patience';

const JOB_STATES = ['waiting', 'prioritized', 'delayed', 'active'] as const;

function gauge(registry: Registry, name: string, help: string, ...labelNames: string[]): Gauge {
  return new Gauge({ name: `quintain_${name}`, help, labelNames, registers: [registry] });
}

/** This process's requests, and the whole service's queues, backlog and workers. */
@Injectable()
export class ApiMetrics {
  private readonly logger = new Logger(ApiMetrics.name);
  private readonly own = new Registry();
  private readonly requests = new Histogram({
    name: 'quintain_http_request_duration_seconds',
    help: 'Time to answer a request to this API process.',
    labelNames: ['method', 'route', 'status'],
    registers: [this.own],
  });

  constructor(
    private readonly queue: WorkQueue,
    private readonly works: WorkStore,
    private readonly fleet: FleetStore,
    private readonly retention: RetentionStore,
  ) {
    collectDefaultMetrics({ register: this.own });
  }

  watch(fastify: FastifyInstance): void {
    fastify.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
      // The pattern and not the address, so that callers cannot multiply the series.
      const route = routeOptions.url ?? 'none';
      this.requests.observe({ method, route, status: statusCode }, elapsedTime / 1000);
    });
  }

  async text(): Promise<string> {
    const shared = AggregatorRegistry.aggregate(await this.fleet.metrics()) as Registry;
    await Promise.all([this.measureWork(shared), this.measureTables(shared), this.measureQueues(shared)]);
    return Registry.merge([this.own, shared]).metrics();
  }

  private async measureWork(registry: Registry): Promise<void> {
    const [backlog, fleet] = await Promise.all([this.works.backlog(), this.fleet.size()]);
    const unfinished = gauge(registry, 'unfinished_work', 'Work that has not ended.', 'status');
    for (const status of ['queued', 'running'] as const) unfinished.set({ status }, backlog[status]);
    gauge(registry, 'oldest_work_seconds', 'Age of the oldest unfinished work.').set(backlog.oldestSeconds);
    gauge(registry, 'workers', 'Living workers of this engine version.').set(fleet.workers);
    gauge(registry, 'worker_threads', 'Their fighting threads.').set(fleet.threads);
  }

  private async measureTables(registry: Registry): Promise<void> {
    const size = gauge(registry, 'table_bytes', "A table's room on disk, with its indexes.", 'table');
    for (const { table, bytes } of await this.retention.sizes()) size.set({ table }, bytes);
  }

  private async measureQueues(registry: Registry): Promise<void> {
    const depth = gauge(registry, 'queue_depth', 'Jobs in a queue.', 'queue', 'state');
    const up = gauge(registry, 'queue_up', '1 if the queue answers, and otherwise 0.');
    try {
      for (const queue of ['steps', 'fights'] as const) {
        const counts = await answerOf('queue', this.queue[queue].getJobCounts(...JOB_STATES));
        for (const state of JOB_STATES) depth.set({ queue, state }, counts[state] ?? 0);
      }
      up.set(1);
    } catch (err) {
      this.logger.warn({ msg: 'The queues could not be counted', err });
    }
  }
}
