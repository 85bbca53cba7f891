import { Refusal } from '@quintain/model';
import type { PoolAnswer, PoolCall } from './fight-pool';
import { POOL_TASKS } from './pool-tasks';

export default async function perform({ task, input }: PoolCall): Promise<PoolAnswer> {
  try {
    return { value: await (POOL_TASKS[task] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    // An error loses its class and its fields on the way to another thread.
    if (error instanceof Refusal) return { refused: error.diagnostics };
    throw error;
  }
}
