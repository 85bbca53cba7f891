import { count, type Bench, type Figure } from '../benchmark';
import type { Trials } from '../coverage-trials';
import { LUCK_PACKS } from '../luck-packs';
import { trialsIn } from '../processes';

const GOAL = 0.93;
/** A rare event is most often unseen, and yet able to matter, at about this count. A run with a precision looks at it too. */
const FIGHTS = 4_000;

/** Seeded, so the figures are the same on any machine. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const seeds = scaled(1_000);
  for (const name of Object.keys(LUCK_PACKS)) {
    const trials = await trialsIn<Trials>('coverage-trials.ts', [name, String(seeds), String(FIGHTS)]);
    for (const [figure, { adjusted, plain }] of Object.entries(trials)) {
      const gain = (plain.squares / adjusted.squares).toFixed(1);
      yield {
        what: `${name}: ${figure}`,
        value: adjusted.held / seeds,
        unit: 'share',
        atLeast: Math.min(GOAL, plain.held / seeds),
        from: `Of ${count(seeds)} intervals, ${adjusted.held} held the truth, and ${plain.held} plain ones. ${gain}x fewer fights`,
      };
    }
  }
}
