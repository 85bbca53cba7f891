// Finds, on the model, the fewest and smallest changes that meet the targets, and rounds them.
import type { Setting, TunedKnob } from './knobs';
import { sizeOf, strainOf, type Position, type Target } from './model';

/** A plan aims this far inside each band, since descent only ever nears an edge. */
const INSET = 0.002;
/** Strain below these is none: when aiming inside the bands, and at their very edges. */
const SLACK = { aim: 1e-9, edge: 1e-17 };
/** Among values that are as good, this makes the nearest to rest win. */
const PULL_TO_REST = 1e-8;
/** A knob is worth adding if it takes away this share of the strain. */
const WORTH_A_KNOB = 0.02;
const ZOOMS = 9;
const MOST_SWEEPS = 40;

function lowest<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.min(...values))]!;
}

export class Planner {
  /** For each lever, the targets that it can move. */
  private readonly reached: Target[][];

  constructor(
    private readonly targets: readonly Target[],
    private readonly start: Position,
  ) {
    this.reached = start.levers.map(({ curves }) =>
      targets.filter(({ gauges }) => gauges.some((gauge) => curves.has(gauge))),
    );
  }

  /** The best position, with values that are not yet round. */
  plan(): Position {
    const { levers, moved } = this.start;
    const atRest = moved.reduce((position, lever) => position.with(lever, levers[lever]!.rest), this.start);
    let best = this.prune(this.grow(atRest));
    // A knob that was passed over may do the work of two, or of one with a smaller change.
    for (const lever of levers.keys()) {
      const other = best.moved.includes(lever) ? best : this.prune(best, lever);
      if (other.cost < best.cost - 1e-6) best = other;
    }
    return best;
  }

  /** Rounds each change as coarsely as the targets allow, while those not yet rounded make up for it. */
  round(planned: Position, knobs: readonly TunedKnob[]): Map<number, Setting> {
    const strain = (position: Position): number => strainOf(this.targets, position.levels);
    const allowed = strain(planned) * (1 + WORTH_A_KNOB) + SLACK.edge;
    const settings = new Map<number, Setting>();
    const free = planned.moved;
    let position = planned;
    for (let lever = free.shift(); lever !== undefined; lever = free.shift()) {
      const [knob, value, own] = [knobs[lever]!, position.values[lever]!, lever];
      const tries = knob.stepsTo(value).flatMap((step) =>
        [0, -1, 1]
          .map((shift) => knob.round(value + shift * step, step))
          .filter((setting) => setting.value >= knob.low && setting.value <= knob.high)
          .sort((a, b) => Math.abs(a.value - value) - Math.abs(b.value - value))
          .map((setting) => ({ setting, after: this.descend(position.with(own, setting.value), free) })),
      );
      if (tries.length === 0) continue;
      const chosen =
        tries.find(({ after }) => strain(after) <= allowed) ?? lowest(tries, ({ after }) => strain(after));
      position = chosen.after;
      if (chosen.setting.value !== knob.value) settings.set(lever, chosen.setting);
    }
    return settings;
  }

  private strain({ levels }: Position): number {
    return strainOf(this.targets, levels, INSET);
  }

  /** Adds the most useful knob until the targets are met, or none helps. */
  private grow(from: Position): Position {
    let position = from;
    while (this.strain(position) > SLACK.aim) {
      const { moved } = position;
      const tries = [...position.levers.keys()]
        .filter((lever) => !moved.includes(lever))
        .map((lever) => this.slide(position, lever));
      if (tries.length === 0) break;
      const grown = lowest(tries, (one) => this.strain(one) + PULL_TO_REST * one.cost);
      const settled = this.descend(grown, grown.moved);
      // Against its own targets, so that one that is far out of reach does not hide the others.
      const own = grown.moved
        .filter((lever) => !moved.includes(lever))
        .flatMap((lever) => this.reached[lever]!);
      const gain = this.strain(position) - this.strain(settled);
      if (gain <= WORTH_A_KNOB * strainOf(own, position.levels, INSET) + SLACK.aim / 10) break;
      position = settled;
    }
    return position;
  }

  /** Puts back each knob that the others can do without. `helper` is one more that may move. */
  private prune(from: Position, helper?: number): Position {
    const allowed = this.strain(from) * (1 + WORTH_A_KNOB / 10) + SLACK.aim;
    const helps = (lever: number): boolean => helper === undefined || this.overlap(lever, helper);
    let position = from;
    for (const lever of from.moved.filter(helps)) {
      const free = [...new Set([...(helper === undefined ? [] : [helper]), ...position.moved])];
      const near = free.filter((other) => other !== lever && this.overlap(other, lever));
      const without = this.descend(position.with(lever, position.levers[lever]!.rest), near);
      if (this.strain(without) <= allowed) position = without;
    }
    return position;
  }

  private overlap(first: number, second: number): boolean {
    const { levers } = this.start;
    return [...levers[first]!.curves.keys()].some((gauge) => levers[second]!.curves.has(gauge));
  }

  /** Moves these levers in turn, each to its best value, until that gains no more. */
  private descend(from: Position, levers: readonly number[]): Position {
    let position = from;
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      const before = this.strain(position);
      for (const lever of levers) position = this.slide(position, lever);
      const after = this.strain(position);
      if (after < SLACK.aim / 100 || after > before * 0.995) break;
    }
    return position;
  }

  /** The best value of one lever: the best of its knots, and then ever nearer around that. */
  private slide(position: Position, index: number): Position {
    const lever = position.levers[index]!;
    const { rest, low, high, knots } = lever;
    const penalty = (value: number): number =>
      strainOf(this.reached[index]!, position.with(index, value).levels, INSET) +
      PULL_TO_REST * sizeOf(lever, value);
    const isAllowed = (value: number): boolean => value === rest || (value >= low && value <= high);
    let best = lowest([rest, position.values[index]!, ...knots].filter(isAllowed), penalty);
    for (let zoom = 0, step = (high - low) / 8; zoom < ZOOMS; zoom++, step /= 4)
      best = lowest([0, -1, 1, -2, 2].map((shift) => best + shift * step).filter(isAllowed), penalty);
    return position.with(index, best);
  }
}
