import { execFileSync } from 'node:child_process';
import { seconds, type Figure } from '../benchmark';
import { BIN } from '../processes';
import { DUEL } from '../workloads';

const RUNS = 11;

function timeNode(...args: string[]): number {
  const started = performance.now();
  execFileSync(process.execPath, args);
  return (performance.now() - started) / 1000;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The two take turns, so that a busy moment slows both. */
export async function* measure(): AsyncIterable<Figure> {
  const runs = Array.from({ length: RUNS }, () => ({
    bare: timeNode('-e', '0'),
    check: timeNode(BIN, 'check', '--content', DUEL.content),
  }));
  const bare = median(runs.map((run) => run.bare));
  const check = median(runs.map((run) => run.check));
  yield {
    what: '`quintain check` on the duel, over `node -e 0`',
    value: check / bare,
    unit: 'times',
    atMost: 10,
    from: `${seconds(check)} and ${seconds(bare)}, medians of ${RUNS}`,
  };
}
