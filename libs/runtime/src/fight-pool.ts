import type { Replay, ReplayRequest, SweepEstimate, SweepRequest, WorkKind } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import type { Job } from '@quintain/simulation';
import type { Step, StepInput, StudyInput, StudyPacks } from '@quintain/studies';
import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';
import type { JobOutput, PoolTasks } from './pool-tasks';

export interface PoolCall {
  readonly task: keyof PoolTasks;
  readonly input: unknown[];
}
export type PoolAnswer = { readonly value: unknown } | { readonly refused: readonly Diagnostic[] };

/** Threads for fights, and for anything else too slow for an event loop. Aborting a call ends its thread's work. */
export class FightPool {
  private readonly pool: Piscina<PoolCall, PoolAnswer>;

  constructor(readonly threads: number) {
    // Required here, so that a command that starts no pool does not pay to load it.
    const require = createRequire(import.meta.url);
    const piscina = require('piscina') as typeof import('piscina');
    this.pool = new piscina.Piscina({
      filename: require.resolve('#dist/fight.thread.js'),
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // Fights allocate next to nothing, so a larger nursery would only be idle memory in each thread.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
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

  /** Stops at once. Calls that are still going are rejected. */
  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async call<Task extends keyof PoolTasks>(
    task: Task,
    input: Parameters<PoolTasks[Task]>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<PoolTasks[Task]>>> {
    // A signal of its own for each call, so that many calls do not pile listeners on one.
    const answer = await this.pool.run({ task, input }, { signal: signal && AbortSignal.any([signal]) });
    if ('refused' in answer) throw new Refusal(answer.refused);
    return answer.value as Awaited<ReturnType<PoolTasks[Task]>>;
  }
}
