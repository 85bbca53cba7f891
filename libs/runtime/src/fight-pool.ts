import type { WorkKind } from '@quintain/contracts';
import type { Job } from '@quintain/simulation';
import type { Step, StepInput } from '@quintain/studies';
import type { JobOutput, PoolTasks } from './pool-tasks';
import { TaskPool } from './task-pool';

/** Fights allocate next to nothing, so a larger nursery would only be idle memory in each thread. */
export const FIGHT_THREAD_LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Threads for fights, and for anything else too slow for an event loop. Aborting a call ends its thread's work. */
export class FightPool extends TaskPool<PoolTasks> {
  /** A thread with several calls in hand starts the next without waiting for the caller's event loop. */
  constructor(
    readonly threads: number,
    callsInHand = 1,
  ) {
    super('fight', {
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: callsInHand,
      resourceLimits: FIGHT_THREAD_LIMITS,
    });
  }

  run(job: Job, signal?: AbortSignal): Promise<JobOutput> {
    return this.call('run', [job], signal);
  }

  step<Kind extends WorkKind>(input: StepInput<Kind>, signal?: AbortSignal): Promise<Step<Kind>> {
    return this.call('step', [input], signal) as Promise<Step<Kind>>;
  }
}
