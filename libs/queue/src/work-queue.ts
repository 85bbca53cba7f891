import { InjectQueue } from '@nestjs/bullmq';
import { Injectable, Logger } from '@nestjs/common';
import { Queue, RedisQueueBackend } from 'bullmq';
import { FIGHT_QUEUE, priorityOf, STEP_QUEUE, type FightJob, type StepJob } from './jobs';
import { probeWrite } from './redis';

/**
 * Queues what Postgres has already committed. A job that is still queued is not added twice, and one that
 * cannot be added is only logged, because the reconciler will add it.
 */
@Injectable()
export class WorkQueue {
  private readonly logger = new Logger(WorkQueue.name);

  constructor(
    @InjectQueue(STEP_QUEUE) readonly steps: Queue<StepJob>,
    @InjectQueue(FIGHT_QUEUE) readonly fights: Queue<FightJob>,
  ) {
    for (const queue of [steps, fights]) queue.on('error', (error: Error) => this.warn(error));
  }

  async addStep({ workId, wave }: StepJob, priority?: number): Promise<void> {
    await this.steps
      .add('step', { workId, wave }, { jobId: `${workId}.${wave}`, priority })
      .catch((error: Error) => this.warn(error));
  }

  /** Adds a wave's unfought batches, or its step if there are none. */
  async addWave(
    { workId, wave }: StepJob,
    indexes: readonly number[],
    earlierBatches: number,
  ): Promise<void> {
    if (indexes.length === 0) return this.addStep({ workId, wave });
    const jobs = indexes.map((index) => ({
      name: 'fight',
      data: { workId, wave, index },
      opts: { jobId: `${workId}.${wave}.${index}`, priority: priorityOf(earlierBatches + index) },
    }));
    await this.fights.addBulk(jobs).catch((error: Error) => this.warn(error));
  }

  /** Throws unless the queue can take work. */
  async ping(): Promise<void> {
    const backend = this.steps.getBackend();
    if (backend instanceof RedisQueueBackend) await probeWrite(await backend.client, this.steps.opts.prefix!);
    else await this.steps.isPaused();
  }

  private warn(error: Error): void {
    this.logger.warn({ msg: 'The queue cannot be reached', err: error });
  }
}
