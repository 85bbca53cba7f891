import type { Cell, RequestOf, ResultOf, SweepRequest, SweepResult, WorkKind } from '@quintain/contracts';
import type { TallyCache } from '@quintain/simulation';
import type { Step, StudyPacks } from '@quintain/studies';
import { availableParallelism } from 'node:os';
import { startStopwatch } from './stopwatch';

interface RunOptions {
  /** All cores by default. It never changes a result. */
  readonly threads?: number;
  /** By default, one in memory that lasts for this study. */
  readonly cache?: TallyCache;
  readonly onProgress?: (fraction: number) => void;
  /** A sweep's cells, as they become final. */
  readonly onRows?: (cells: readonly Cell[]) => void;
}

/** Judged by progress, and 1 where the study cannot tell. */
function wavesLeft({ progress, progressAfter }: Step): number {
  return progressAfter > progress ? (1 - progress) / (progressAfter - progress) : 1;
}

/** Runs a study to its end in this process. Throws a `Refusal` for bad input. */
export async function runStudy<Kind extends WorkKind>(
  kind: Kind,
  request: RequestOf<Kind>,
  packs: StudyPacks,
  options: RunOptions = {},
): Promise<ResultOf<Kind>> {
  // Loaded here, so that commands that only read a pack start quickly.
  const [{ memoryCache }, { driveStudy, stepStudy }, { Crew }] = await Promise.all([
    import('@quintain/simulation'),
    import('@quintain/studies'),
    import('./crew'),
  ]);
  const { threads = availableParallelism(), cache = memoryCache(), onProgress, onRows } = options;
  const elapsed = startStopwatch();
  const crew = new Crew(threads);
  try {
    const result = await driveStudy(
      { kind, request, packs },
      {
        cache,
        async step(input) {
          const step = stepStudy(input);
          if (step.rows.length > 0) onRows?.(step.rows);
          onProgress?.(step.progress);
          return step;
        },
        fight(orders, step) {
          const { progress, progressAfter } = step;
          return crew.run(orders, wavesLeft(step), (share) =>
            onProgress?.(Math.min(progressAfter, progress + (progressAfter - progress) * share)),
          );
        },
      },
    );
    Object.assign(result.timing, elapsed());
    return result;
  } finally {
    await crew.close();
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
