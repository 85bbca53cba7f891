import { runJob, type Job, type RangeTally } from '@quintain/simulation';
import type { StepInput } from '@quintain/studies';

export interface JobOutput {
  readonly rangeTallies: RangeTally[];
  /** How long the job held its thread. */
  readonly cpuSeconds: number;
}

/** All that a pool thread can be asked to do. */
export const POOL_TASKS = {
  run(job: Job): JobOutput {
    const started = performance.now();
    const rangeTallies = runJob(job);
    return { rangeTallies, cpuSeconds: (performance.now() - started) / 1000 };
  },
  // Loaded here, so that a thread that only fights never loads the catalog.
  step: async (input: StepInput) => (await import('@quintain/studies')).stepStudy(input),
};

export type PoolTasks = typeof POOL_TASKS;
