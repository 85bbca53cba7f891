import type { ResultOf, WorkKind } from '@quintain/contracts';
import { reuseStored, type Order, type Piece, type TallyCache } from '@quintain/simulation';
import type { Step, StepInput } from './step';

/** Where a study's steps are taken and its fights fought. */
interface Driver<Kind extends WorkKind> {
  readonly cache: TallyCache;
  step(input: StepInput<Kind>): Promise<Step<Kind>>;
  /** Gets those of the step's orders that the cache does not answer. */
  fight(orders: readonly Order[], step: Step<Kind>): Promise<Piece[]>;
}

/** Takes a study to its end, with its state in memory. */
export async function driveStudy<Kind extends WorkKind>(
  study: Omit<StepInput<Kind>, 'state' | 'pieces'>,
  driver: Driver<Kind>,
): Promise<ResultOf<Kind>> {
  let input: StepInput<Kind> = { ...study, state: null, pieces: [] };
  for (;;) {
    const step = await driver.step(input);
    await driver.cache.put(step.keep);
    if (step.result) return step.result;
    const { pieces: stored, unmet } = await reuseStored(step.orders, driver.cache);
    input = { ...study, state: step.state, pieces: [...stored, ...(await driver.fight(unmet, step))] };
  }
}
