import type { WorkKind } from '@quintain/contracts';
import { planJobs, type Job, type JobSizes, type RangeTally, type TallyCache } from '@quintain/simulation';
import type { Step, StepInput } from '@quintain/studies';
import type { JobOutput } from './pool-tasks';

/** Where a study's steps are taken and its jobs are fought. It changes no result. */
export interface Executor extends JobSizes {
  step<Kind extends WorkKind>(input: StepInput<Kind>): Promise<Step<Kind>>;
  /** Takes any number of jobs at once, and fights them in turn. */
  fight(job: Job): Promise<JobOutput>;
}

export interface PlannedStep<Kind extends WorkKind> extends Step<Kind> {
  readonly jobs: Job[];
  /** What the cache answered. The next step takes these, with what the jobs give. */
  readonly rangeTallies: RangeTally[];
}

/** Every study advances by this: `runStudy` repeats it in memory, and a worker stores what it gives in between. */
export async function advanceStudy<Kind extends WorkKind>(
  input: StepInput<Kind>,
  executor: Executor,
  cache: TallyCache,
): Promise<PlannedStep<Kind>> {
  const step = await executor.step(input);
  await cache.put(step.keep);
  return { ...step, ...(await planJobs(step.ranges, cache, executor)) };
}
