import type { AuditResult, Timing } from '@quintain/contracts';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { LARGE, largePack } from '../large-pack';
import { quintain } from '../processes';

const ENTRIES = 500;
/** Few, so that the work around the fights shows. */
const ITERATIONS = 16;
const PATCH = ['--set', 'balance.critMultiplier=160%'];

type Arguments = readonly (string | number)[];

/** Each takes every build of the pack, so the work grows with it. */
function studiesOf(bench: Bench, entries: number): Record<string, Arguments> {
  const scope = { builds: 'all', encounters: [LARGE.skirmish] };
  const suites = { all: { ...scope, tolerance: '50%', maxIterations: ITERATIONS } };
  const pack = bench.file({ ...largePack(entries), suites });
  const sweep = (fields: object): Arguments => [
    'sweep',
    bench.file({ ...scope, ...fields }),
    '--content',
    pack,
  ];
  const effort = ['--encounter', LARGE.skirmish, '--iterations', ITERATIONS];
  return {
    'a sweep': sweep({ iterations: ITERATIONS }),
    'a sweep with provenance': sweep({ iterations: ITERATIONS, provenance: true }),
    'a comparison': ['compare', '--before', pack, '--after', pack, ...PATCH, ...effort],
    'a suite': ['regress', '--content', pack, '--baseline', pack, '--suite', 'all', ...PATCH],
  };
}

async function audit(bench: Bench): Promise<Figure> {
  const builds = ['cleaver', 'pyromancer'].slice(0, bench.scaled(2));
  const scope = builds.flatMap((build) => ['--build', build]);
  const { answer, cpuSeconds } = await quintain<AuditResult>('audit', ...scope, '--no-cache');
  return {
    what: 'combinations that an audit screens in a CPU-second',
    value: answer.combinations / cpuSeconds,
    unit: 'count',
    from: `${count(answer.combinations)} on ${builds.length} starter builds in ${seconds(cpuSeconds)}, confirmation included`,
  };
}

export async function* measure(bench: Bench): AsyncIterable<Figure> {
  const entries = 50 * bench.scaled(ENTRIES / 50);
  const [small, large] = [studiesOf(bench, entries), studiesOf(bench, 10 * entries)];
  const run = (args: Arguments): ReturnType<typeof quintain<{ timing: Timing }>> =>
    quintain(...args, '--no-cache', '--threads', 1);
  for (const what of Object.keys(small)) {
    const [before, after] = [await run(small[what]!), await run(large[what]!)];
    yield {
      what: `${what} of ${count(entries)} builds, over ${count(entries / 10)}`,
      value: after.cpuSeconds / before.cpuSeconds,
      unit: 'times',
      atMost: 12,
      from: [after, before]
        .map(({ answer, cpuSeconds }) => `${count(answer.timing.fights)} fights in ${seconds(cpuSeconds)}`)
        .join(', and '),
    };
  }
  yield audit(bench);
}
