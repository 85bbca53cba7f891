import { Processor } from '@nestjs/bullmq';
import type { RequestOf, WorkKind } from '@quintain/contracts';
import { STEP_QUEUE, WORKER_OPTIONS, WorkQueue, type StepJob } from '@quintain/queue';
import { advanceStudy, type CallTerms } from '@quintain/runtime';
import type { RangeTally, Tally } from '@quintain/simulation';
import { ContentStore, FleetStore, TallyStore } from '@quintain/store';
import { JobProcessor } from './job-processor';

/** Long enough to hide the queue's overhead, short enough that other work does not wait. */
const JOB_SECONDS = 0.4;

/** Takes a study of any kind from a fought wave to its next wave, or to its result. */
@Processor(STEP_QUEUE, WORKER_OPTIONS)
export class StepProcessor extends JobProcessor<StepJob> {
  constructor(
    private readonly queue: WorkQueue,
    private readonly content: ContentStore,
    private readonly tallies: TallyStore<Tally>,
    private readonly fleet: FleetStore,
  ) {
    super();
  }

  protected async run(id: StepJob, terms: CallTerms): Promise<void> {
    const fought = await this.waves.readFought<RangeTally>(id);
    if (!fought) return;
    const { work, state, rangeTallies } = fought;
    if (work.status === 'queued') await this.waves.markStarted(id);

    const request = work.request as RequestOf<WorkKind>;
    const packs = await this.content.packs(work.packs);
    const threads = Math.max(this.settings.threads, (await this.fleet.size()).threads);
    const executor = this.pool.executor({ threads, jobSeconds: JOB_SECONDS }, terms);
    const step = await advanceStudy(
      { kind: work.kind, request, packs, state, rangeTallies },
      executor,
      this.tallies,
    );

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

    if (await this.waves.advance(fought, step.rows, step)) {
      await this.queue.addWave({ ...id, wave: id.wave + 1 }, [...step.jobs.keys()], fought.batchesSoFar);
    }
  }
}
