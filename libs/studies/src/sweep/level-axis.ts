import { LEVEL_PATH, Refusal } from '@quintain/model';
import type { AxisWith, Dimension } from './dimension';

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
