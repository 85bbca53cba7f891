import { Processor } from '@nestjs/bullmq';
import type { RequestOf, WorkKind } from '@quintain/contracts';
import { Settings } from '@quintain/platform';
import { STEP_QUEUE, WORKER_OPTIONS, WorkQueue, type StepJob } from '@quintain/queue';
import { FightPool } from '@quintain/runtime';
import { planJobs, type Piece, type Tally } from '@quintain/simulation';
import { ContentStore, FleetStore, TallyStore } from '@quintain/store';
import { JobProcessor } from './job-processor';

/** Takes a study of any kind from a fought wave to its next wave, or to its result. */
@Processor(STEP_QUEUE, WORKER_OPTIONS)
export class StepProcessor extends JobProcessor<StepJob> {
  protected readonly concurrency: number;

  constructor(
    private readonly pool: FightPool,
    private readonly queue: WorkQueue,
    private readonly content: ContentStore,
    private readonly tallies: TallyStore<Tally>,
    private readonly fleet: FleetStore,
    private readonly settings: Settings,
  ) {
    super();
    this.concurrency = settings.threads;
  }

  protected async run(id: StepJob, signal: AbortSignal): Promise<void> {
    const fought = await this.waves.readFought<Piece>(id);
    if (!fought) return;
    const { work, state, pieces } = fought;
    if (work.status === 'queued') await this.waves.markStarted(id);

    const request = work.request as RequestOf<WorkKind>;
    const packs = await this.content.packs(work.packs);
    const step = await this.pool.step({ kind: work.kind, request, packs, state, pieces }, signal);
    await this.tallies.put(step.keep);

    if (step.result) {
      const wallSeconds = Math.max(0, Date.now() - Date.parse(work.startedAt ?? work.createdAt)) / 1000;
      const timing = { ...step.result.timing, cpuSeconds: fought.cpuSeconds, wallSeconds };
      if (await this.waves.finish(fought, step.rows, { ...step.result, timing })) {
        this.metrics.workSeconds.observe(
          { kind: work.kind },
          (Date.now() - Date.parse(work.createdAt)) / 1000,
        );
        this.logger.log({ msg: 'Work done', workId: work.id, kind: work.kind, ...timing });
      }
      return;
    }

    const fleet = await this.fleet.size();
    const plan = await planJobs(step.orders, this.tallies, Math.max(this.settings.threads, fleet.threads));
    if (await this.waves.advance(fought, step.rows, { ...step, ...plan })) {
      await this.queue.addWave({ ...id, wave: id.wave + 1 }, [...plan.jobs.keys()], fought.batchesSoFar);
    }
  }
}
