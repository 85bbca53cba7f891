import { availableParallelism } from 'node:os';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import type { Trials } from '../drift-trials';
import { trialsIn } from '../processes';

/** Seeded, so the figures are the same on any machine. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const runs = scaled(200);
  const cores = Math.min(runs, availableParallelism());
  const seeds = Array.from({ length: runs }, (_, run) => String(run + 1));
  const started = performance.now();
  const shares = await Promise.all(
    Array.from({ length: cores }, (_, core) =>
      trialsIn<Trials>(
        'drift-trials.ts',
        seeds.filter((_seed, run) => run % cores === core),
      ),
    ),
  );
  const total = (field: keyof Trials): number => shares.reduce((sum, share) => sum + share[field], 0);
  yield {
    what: 'suite runs that fail on drift just inside the tolerance',
    value: total('falseAlarms') / runs,
    unit: 'share',
    atMost: 0.05,
    from: `${total('falseAlarms')} of ${runs} runs of 100 checks, each drifting 0.995% against a tolerance of 1%`,
  };
  yield {
    what: 'suite runs that catch one drift of twice the tolerance',
    value: total('caught') / runs,
    unit: 'share',
    atLeast: 0.99,
    from: `${total('caught')} of ${runs} runs. Both experiments took ${count(total('fights'))} fights and ${seconds((performance.now() - started) / 1000)}`,
  };
}
