import type { OptimizeResult, SuiteResult, TuneResult, WeightsResult } from '@quintain/contracts';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { quintain } from '../processes';
import { searchSpace } from '../search-spaces';

const SPACES = 6;
const SIZE = { slots: 12, itemsInSlot: 20, passives: 60, points: 10 };
const WEIGHED = [
  ['cleaver', 'training_post'],
  ['stormcaller', 'training_post'],
  ['pyromancer', 'ogre_bridge'],
  ['marksman', 'rat_cellar'],
] as const;
/** Three of the starter pack's skills, each a fifth off. */
const KNOCKS = [
  'skills.cleave.weaponDamage=96%',
  'skills.splinter_shot.weaponDamage=84%',
  'spells.spark.power=72',
];
const KNOBS = ['skills.*.weaponDamage', 'skills.*.damage.*', 'skills.*.time', 'spells.*.power'];

function cpuFigure(what: string, usages: readonly { cpuSeconds: number }[], atMost: number): Figure {
  const times = usages.map(({ cpuSeconds }) => cpuSeconds);
  return { what, value: Math.max(...times), unit: 'count', atMost, from: times.map(seconds).join(', ') };
}

/** A found build is judged by its exact DPS, which the space works out, and not by fights. */
async function* optimize({ scaled, file, folder }: Bench): AsyncIterable<Figure> {
  const runs = [];
  for (let seed = 1; seed <= scaled(SPACES); seed++) {
    const space = searchSpace(seed, SIZE);
    const matchup = ['--content', file(space.pack), '--build', 'bare', '--encounter', 'yard'];
    const { answer, cpuSeconds } = await quintain<OptimizeResult>(
      'optimize',
      ...matchup,
      '--points',
      SIZE.points,
      '--cache',
      folder(),
    );
    const best = Math.max(...Object.values(space.best));
    const share = space.dpsOf(answer.best[0]!.build as Parameters<typeof space.dpsOf>[0]) / best;
    runs.push({ share, cpuSeconds, converts: best > space.best.physical, magnitude: space.magnitude });
  }
  const shares = runs.map(
    ({ share, converts }) => `${(100 * share).toFixed(2)}%${converts ? ' (behind a conversion)' : ''}`,
  );
  yield {
    what: 'DPS that `optimize` finds, over the true best, at worst',
    value: Math.min(...runs.map(({ share }) => share)),
    unit: 'share',
    atLeast: 0.99,
    from: `${shares.join(', ')}, in spaces of 10^${runs[0]!.magnitude.toFixed(1)} sets of gear and a tree`,
  };
  yield cpuFigure('CPU-seconds of the longest of those searches', runs, 120);
}

async function* weights({ folder }: Bench): AsyncIterable<Figure> {
  const runs = [];
  for (const [build, encounter] of WEIGHED)
    runs.push(
      await quintain<WeightsResult>(
        'weights',
        '--build',
        build,
        '--encounter',
        encounter,
        '--cache',
        folder(),
      ),
    );
  const widths = runs.map(({ answer }) => {
    const most = (of: 'ci95' | 'difference'): number =>
      Math.max(...answer.weights.map((weight) => Math.abs(weight[of])));
    return most('ci95') / most('difference');
  });
  yield cpuFigure('CPU-seconds of `weights`, at most', runs, 10);
  yield {
    what: 'its widest interval, over the largest weight',
    value: Math.max(...widths),
    unit: 'share',
    atMost: 0.05,
    from: WEIGHED.map((pair) => pair.join(' against ')).join(', '),
  };
}

async function* tune({ folder }: Bench): AsyncIterable<Figure> {
  const each = (option: string, values: readonly string[]): string[] =>
    values.flatMap((value) => [option, value]);
  const run = await quintain<TuneResult>(
    'tune',
    '--suite',
    'nightly',
    ...each('--set', KNOCKS),
    ...each('--knob', KNOBS),
    '--cache',
    folder(),
  );
  const { changes, knobs, set } = run.answer;
  const patch = Object.entries({ ...set, 'suites.nightly.seed': 77 }).map(
    ([path, value]) => `${path}=${JSON.stringify(value)}`,
  );
  // It exits with an error unless every check passes.
  const again = await quintain<SuiteResult>(
    'regress',
    '--suite',
    'nightly',
    '--assertions-only',
    ...each('--set', patch),
    '--no-cache',
  );
  yield cpuFigure('CPU-seconds of `tune`, after three skills are knocked 20% off', [run], 120);
  yield {
    what: 'knobs that its patch touches',
    value: changes.length,
    unit: 'count',
    atMost: KNOCKS.length,
    from: `of ${count(knobs)} in reach; ${count(again.answer.counts.pass)} checks then pass on another seed`,
  };
}

export async function* measure(bench: Bench): AsyncIterable<Figure> {
  for (const study of [optimize, weights, tune]) yield* study(bench);
}
