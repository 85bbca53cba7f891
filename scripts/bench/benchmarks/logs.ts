import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Calibration } from '@quintain/contracts';
import { count, megabytes, seconds, type Bench, type Figure } from '../benchmark';
import { quintain } from '../processes';
import { DUEL } from '../workloads';

const ROWS = 1_000_000;

/** The command reads a log that the simulator wrote, and holds it against a thousand fights. */
export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const matchup = ['--content', DUEL.content, '--build', DUEL.build, '--encounter', DUEL.encounter];
  // So that luck cannot end the benchmark with a verdict of `differs`.
  const judged = [...matchup, '--tolerance', '50%'];
  for (const format of ['csv', 'jsonl']) {
    const path = join(folder(), `log.${format}`);
    await quintain('replay', ...matchup, '--log', path, '--fights', 1);
    const one = await quintain<Calibration>('calibrate', path, ...judged);
    await quintain(
      'replay',
      ...matchup,
      '--log',
      path,
      '--fights',
      Math.ceil((1.01 * scaled(ROWS)) / one.answer.rows),
    );
    const many = await quintain<Calibration>('calibrate', path, ...judged);
    const from = `${count(many.answer.rows)} rows in ${megabytes(statSync(path).size / 2 ** 20)}; one fight takes ${seconds(one.wallSeconds)}`;
    yield {
      what: `Milliseconds to calibrate on a ${format} log`,
      value: 1000 * many.wallSeconds,
      unit: 'count',
      atMost: 10_000,
      from,
    };
    yield {
      what: `Megabytes to calibrate on a ${format} log`,
      value: many.peakMegabytes,
      unit: 'count',
      atMost: 300,
      from,
    };
  }
}
