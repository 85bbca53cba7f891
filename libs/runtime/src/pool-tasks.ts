import { runJob, type Job, type Piece } from '@quintain/simulation';
import type { StepInput } from '@quintain/studies';

export interface JobOutput {
  readonly pieces: Piece[];
  /** How long the job held its thread. */
  readonly cpuSeconds: number;
}

/** All that a pool thread can be asked to do. */
export const POOL_TASKS = {
  run(job: Job): JobOutput {
    const started = performance.now();
    const pieces = runJob(job);
    return { pieces, cpuSeconds: (performance.now() - started) / 1000 };
  },
  // Loaded here, so that a thread that only fights never loads the catalog.
  step: async (input: StepInput) => (await import('@quintain/studies')).stepStudy(input),
};

export type PoolTasks = typeof POOL_TASKS;
