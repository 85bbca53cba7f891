import { Scheduler, type CallTerms } from './scheduler';
import { TaskPool, type AnswerOf, type PoolOptions, type TaskTable } from './task-pool';

/** Ending a thread loses its compiled code and its parsed packs, so a stopped call first gets this long to finish. */
const GRACE_MILLISECONDS = 500;

/** Threads that many callers share, as in a service. A call that never returns holds up no other, and can be stopped. */
export class SharedPool<Tasks extends TaskTable> {
  private readonly scheduler: Scheduler;
  private readonly pool: TaskPool<Tasks>;

  constructor(name: string, threads: number, options: PoolOptions) {
    this.scheduler = new Scheduler(threads);
    this.pool = new TaskPool(name, { ...options, maxThreads: this.scheduler.mostThreads });
  }

  get longCalls(): number {
    return this.scheduler.longCalls;
  }

  call<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>,
    terms: CallTerms,
  ): AnswerOf<Tasks[Task]> {
    return this.scheduler.run(terms, async (stop): AnswerOf<Tasks[Task]> => {
      const end = new AbortController();
      let grace: NodeJS.Timeout | undefined;
      const startGrace = (): void => void (grace = setTimeout(() => end.abort(), GRACE_MILLISECONDS));
      stop.addEventListener('abort', startGrace);
      try {
        return await this.pool.call(task, input, end.signal);
      } finally {
        stop.removeEventListener('abort', startGrace);
        clearTimeout(grace);
      }
    });
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
