import { Processor } from '@nestjs/bullmq';
import { FIGHT_QUEUE, WORKER_OPTIONS, WorkQueue, type FightJob } from '@quintain/queue';
import type { CallTerms } from '@quintain/runtime';
import type { Job } from '@quintain/simulation';
import { JobProcessor } from './job-processor';

/** Fights one batch. Whoever stores a wave's last batch queues the next step. */
@Processor(FIGHT_QUEUE, WORKER_OPTIONS)
export class FightProcessor extends JobProcessor<FightJob> {
  constructor(private readonly queue: WorkQueue) {
    super();
  }

  protected async run(batch: FightJob, terms: CallTerms): Promise<void> {
    const job = await this.waves.readBatch<Job>(batch);
    if (!job) return;
    const { rangeTallies, cpuSeconds } = await this.pool.fight(job, terms);
    this.metrics.countFights(job);
    if (await this.waves.writeBatch(batch, rangeTallies, cpuSeconds)) await this.queue.addStep(batch);
  }
}
