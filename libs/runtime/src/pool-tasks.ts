import type { ReplayRequest, SweepRequest } from '@quintain/contracts';
import { runJob, type Job, type Piece } from '@quintain/simulation';
import type { StepInput, StudyInput, StudyPacks } from '@quintain/studies';
import { tuneForFights } from './v8-tuning';

export interface JobOutput {
  readonly pieces: Piece[];
  /** How long the job held its thread. */
  readonly cpuSeconds: number;
}

/** A thread that only fights never loads the catalog. */
const studies = (): Promise<typeof import('@quintain/studies')> => import('@quintain/studies');

/** All that a pool thread can be asked to do. */
export const POOL_TASKS = {
  run(job: Job): JobOutput {
    tuneForFights();
    const started = performance.now();
    const pieces = runJob(job);
    return { pieces, cpuSeconds: (performance.now() - started) / 1000 };
  },
  step: async (input: StepInput) => (await studies()).stepStudy(input),
  check: async (input: StudyInput) => (await studies()).checkStudy(input),
  replay: async (request: ReplayRequest, packs: StudyPacks) => (await studies()).replay(request, packs),
  estimateSweep: async (request: SweepRequest, packs: StudyPacks, threads: number) =>
    (await studies()).estimateSweep(request, packs, threads),
};

export type PoolTasks = typeof POOL_TASKS;
