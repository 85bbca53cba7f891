/** The knob that gives a level to each actor that writes none. */
export const LEVEL_PATH = 'balance.level';

/** The overrides that put a pack at this level, if there is one. */
export function atLevel(level: number | undefined): Record<string, number> {
  return level === undefined ? {} : { [LEVEL_PATH]: level };
}

/** Both ends, and the multiples of `step` between them: 1, 10, 20 and so on. */
export function levelsBetween(from: number, to: number, step: number): number[] {
  if (from === to) return [from];
  const first = step * (Math.floor(from / step) + 1);
  return [
    from,
    ...Array.from({ length: Math.ceil((to - first) / step) }, (_, place) => first + place * step),
    to,
  ];
}
