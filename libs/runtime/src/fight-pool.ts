import type { Job, JobSizes } from '@quintain/simulation';
import type { Step } from '@quintain/studies';
import type { Executor } from './executor';
import type { JobOutput, PoolTasks } from './pool-tasks';
import type { CallTerms } from './scheduler';
import { SharedPool } from './shared-pool';
import { FIGHT_THREAD_LIMITS } from './task-pool';

const IDLE_MILLISECONDS = 60_000;

/** The threads on which a service runs studies. */
export class FightPool extends SharedPool<PoolTasks> {
  constructor(threads: number) {
    super('fight', threads, {
      minThreads: threads,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: FIGHT_THREAD_LIMITS,
    });
  }

  executor(sizes: JobSizes, terms: CallTerms): Executor {
    return {
      ...sizes,
      step: (input) => this.call('step', [input], terms) as Promise<Step<typeof input.kind>>,
      fight: (job) => this.fight(job, terms),
    };
  }

  fight(job: Job, terms: CallTerms): Promise<JobOutput> {
    const expectedSeconds = Math.max(terms.expectedSeconds ?? 0, job.expectedSeconds);
    return this.call('run', [job], { ...terms, expectedSeconds });
  }
}
