import type { SweepRequest } from '@quintain/contracts';
import { LEVEL_PATH, Refusal } from '@quintain/model';
import type { Matchup } from '../matchup';
import type { AxisWith, Dimension } from './dimension';

export function hasLevels({ axes }: SweepRequest): boolean {
  return axes.some((axis) => 'level' in axis);
}

/** The sources that a level can bring or take away. */
export function gearOf({ scenario }: Matchup): string[] {
  const sources = scenario.party.flatMap((member) => member.sources.map(({ id }) => id));
  return [...new Set(sources.filter((id) => /^(item|set|passive|support):/.test(id)))];
}

export function levelDimension({ level: levels }: AxisWith<'level'>, where: string): Dimension {
  const isList = Array.isArray(levels);
  if (!isList && levels.to < levels.from) {
    const message = `The levels go from ${levels.from} down to ${levels.to}. Put the lower one first.`;
    throw Refusal.of('invalid-value', `${where}.level.to`, message);
  }
  return {
    name: 'level',
    size: isList ? levels.length : Math.floor((levels.to - levels.from) / levels.step) + 1,
    paths: [LEVEL_PATH],
    apply(place, { variant, setting }) {
      const level = isList ? levels[place]! : levels.from + place * levels.step;
      variant.set.set(LEVEL_PATH, level);
      setting[LEVEL_PATH] = level;
      return level;
    },
  };
}
