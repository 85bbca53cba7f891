import type { Replay, ReplayRequest, SweepEstimate, SweepRequest, WorkKind } from '@quintain/contracts';
import type { Job } from '@quintain/simulation';
import type { Step, StepInput, StudyInput, StudyPacks } from '@quintain/studies';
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

  /** Rejects with the `Refusal` that the first step would. */
  check(input: StudyInput, signal?: AbortSignal): Promise<void> {
    return this.call('check', [input], signal);
  }

  replay(request: ReplayRequest, packs: StudyPacks, signal?: AbortSignal): Promise<Replay> {
    return this.call('replay', [request, packs], signal);
  }

  estimateSweep(request: SweepRequest, packs: StudyPacks, threads: number): Promise<SweepEstimate> {
    return this.call('estimateSweep', [request, packs, threads]);
  }
}
