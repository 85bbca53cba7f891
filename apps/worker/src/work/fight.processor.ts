import { Processor } from '@nestjs/bullmq';
import { Settings } from '@quintain/platform';
import { FIGHT_QUEUE, WORKER_OPTIONS, WorkQueue, type FightJob } from '@quintain/queue';
import { FightPool } from '@quintain/runtime';
import type { Job } from '@quintain/simulation';
import { JobProcessor } from './job-processor';

/** Fights one batch. Whoever stores a wave's last batch queues the next step. */
@Processor(FIGHT_QUEUE, WORKER_OPTIONS)
export class FightProcessor extends JobProcessor<FightJob> {
  protected readonly concurrency: number;

  constructor(
    private readonly pool: FightPool,
    private readonly queue: WorkQueue,
    { threads }: Settings,
  ) {
    super();
    // A few jobs wait at hand, so that no thread idles while another job is stored and fetched.
    this.concurrency = threads + Math.ceil(threads / 4);
  }

  protected async run(batch: FightJob, signal: AbortSignal): Promise<void> {
    const job = await this.waves.readBatch<Job>(batch);
    if (!job) return;
    const { pieces, cpuSeconds } = await this.pool.run(job, signal);
    this.metrics.countFights(job);
    if (await this.waves.writeBatch(batch, pieces, cpuSeconds)) await this.queue.addStep(batch);
  }
}
