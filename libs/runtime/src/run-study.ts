import type { Cell, RequestOf, ResultOf, SweepRequest, SweepResult, WorkKind } from '@quintain/contracts';
import { memoryCache, TallyJoiner, type RangeTally, type TallyCache } from '@quintain/simulation';
import type { StepInput, StudyPacks } from '@quintain/studies';
import { availableParallelism } from 'node:os';
import { advanceStudy, type Executor, type PlannedStep } from './executor';
import { startStopwatch } from './stopwatch';

interface RunOptions {
  /** All cores by default. It never changes a result. */
  readonly threads?: number;
  /** In place of threads of the study's own. */
  readonly executor?: Executor;
  /** By default, one in memory that lasts for this study. */
  readonly cache?: TallyCache;
  readonly onProgress?: (fraction: number) => void;
  /** A sweep's cells, as they become final. */
  readonly onRows?: (cells: readonly Cell[]) => void;
}

async function fightWave(
  { jobs, progress, progressAfter }: PlannedStep<WorkKind>,
  executor: Executor,
  { onProgress }: RunOptions,
): Promise<RangeTally[]> {
  const joiner = new TallyJoiner();
  const whole = jobs.reduce((sum, job) => sum + job.expectedSeconds, 0);
  let done = 0;
  await Promise.all(
    jobs.map(async (job) => {
      for (const rangeTally of (await executor.fight(job)).rangeTallies) joiner.add(rangeTally);
      done += job.expectedSeconds;
      onProgress?.(Math.min(progressAfter, progress + ((progressAfter - progress) * done) / whole));
    }),
  );
  return joiner.rangeTallies;
}

/** Runs a study to its end, with its state in memory. Throws a `Refusal` for bad input. */
export async function runStudy<Kind extends WorkKind>(
  kind: Kind,
  request: RequestOf<Kind>,
  packs: StudyPacks,
  options: RunOptions = {},
): Promise<ResultOf<Kind>> {
  const { threads = availableParallelism(), executor, cache = memoryCache() } = options;
  if (!executor) {
    // Loaded here, so that commands that only read a pack start quickly.
    const local = new (await import('./local-executor')).LocalExecutor(threads);
    return runStudy(kind, request, packs, { ...options, executor: local }).finally(() => local.close());
  }
  const elapsed = startStopwatch();
  let input: StepInput<Kind> = { kind, request, packs, state: null, rangeTallies: [] };
  for (;;) {
    const step = await advanceStudy(input, executor, cache);
    if (step.rows.length > 0) options.onRows?.(step.rows);
    options.onProgress?.(step.progress);
    if (step.result) return { ...step.result, timing: { ...step.result.timing, ...elapsed() } };
    const fought = await fightWave(step, executor, options);
    input = { ...input, state: step.state, rangeTallies: [...step.rangeTallies, ...fought] };
  }
}

/** A sweep with all of its cells, in the order of their indexes. */
export async function runSweep(
  request: SweepRequest,
  packs: StudyPacks,
  options: RunOptions = {},
): Promise<SweepResult> {
  const cells: Cell[] = [];
  const onRows = (rows: readonly Cell[]): void => {
    cells.push(...rows);
    options.onRows?.(rows);
  };
  const summary = await runStudy('sweep', request, packs, { ...options, onRows });
  return { ...summary, cells: cells.sort((a, b) => a.index - b.index) };
}
