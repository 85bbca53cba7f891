/** The knob that gives a level to each actor that writes none. */
export const LEVEL_PATH = 'balance.level';

/** The overrides that put a pack at this level, if there is one. */
export function atLevel(level: number | undefined): Record<string, number> {
  return level === undefined ? {} : { [LEVEL_PATH]: level };
}
