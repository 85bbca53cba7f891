import { Refusal, type Diagnostic } from '@quintain/model';
import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';

/** Functions by name. Their arguments and answers must be plain data. */
export type TaskTable = Record<string, (...input: never[]) => unknown>;
export type AnswerOf<Task extends TaskTable[string]> = Promise<Awaited<ReturnType<Task>>>;
export type PoolOptions = Omit<NonNullable<ConstructorParameters<typeof Piscina>[0]>, 'filename'>;

/** Comparing two of the largest packs takes under half of this. A thread that passes it is ended, and the process lives on. */
const MOST_MEGABYTES = 2_048;
const THREAD_LIMITS = { maxOldGenerationSizeMb: MOST_MEGABYTES };
/** Fights allocate next to nothing, so a larger nursery would only be idle memory in each thread. */
export const FIGHT_THREAD_LIMITS = { ...THREAD_LIMITS, maxYoungGenerationSizeMb: 6 };

function blameInput(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  const message = `This takes over ${MOST_MEGABYTES} MB of memory, which is the limit for a thread. Make the pack or its fights smaller.`;
  throw Refusal.of('limit-exceeded', '', message);
}

interface Call {
  readonly task: PropertyKey;
  readonly input: readonly unknown[];
}

/** An error loses its class and its fields between threads, so a refusal travels as data. */
type Answer = { readonly value: unknown } | { readonly refused: readonly Diagnostic[] };

/** The default export of a `NAME.thread.ts`, which a `TaskPool` calls. */
export function serveTasks(tasks: TaskTable): (call: Call) => Promise<Answer> {
  return async ({ task, input }) => {
    try {
      return { value: await Reflect.apply(tasks[task as string]!, undefined, input) };
    } catch (error) {
      if (error instanceof Refusal) return { refused: error.diagnostics };
      throw error;
    }
  };
}

/** Threads that run the tasks of `NAME.thread.ts`. A task's `Refusal` is thrown again in the caller. */
export class TaskPool<Tasks extends TaskTable> {
  private readonly pool: Piscina<Call, Answer>;

  constructor(name: string, options: PoolOptions) {
    // Required here, so that a command that starts no pool does not pay to load it.
    const require = createRequire(import.meta.url);
    const piscina = require('piscina') as typeof import('piscina');
    this.pool = new piscina.Piscina({
      filename: require.resolve(`#dist/${name}.thread.js`),
      recordTiming: false,
      resourceLimits: THREAD_LIMITS,
      ...options,
    });
  }

  /** Aborting a call ends its thread's work. */
  async call<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const answer = await this.pool.run({ task, input }, { signal }).catch(blameInput);
    if ('refused' in answer) throw new Refusal(answer.refused);
    return answer.value as Awaited<ReturnType<Tasks[Task]>>;
  }

  /** Stops at once. Calls that are still going are rejected. */
  close(): Promise<void> {
    return this.pool.destroy();
  }
}
