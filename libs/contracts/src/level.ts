// A request's `level` is short for one override, so whatever reads `set` is at the right level too.
import { atLevel, LEVEL_PATH, LIMITS, type Written } from '@quintain/model';
import { z } from 'zod';

export const levelSchema = z.int().min(1).max(LIMITS.level);

export const levelShape = {
  level: levelSchema
    .optional()
    .describe(`The level of each actor that writes none. It is stored in \`set\`, as \`${LEVEL_PATH}\`.`),
};

interface Leveled {
  level?: number;
  set: Record<string, Written>;
}

const oneLevel = z.refine<Leveled>(
  ({ level, set }) => level === undefined || level === Number(set[LEVEL_PATH] ?? level),
  { path: ['level'], message: `give a level or an override of ${LEVEL_PATH}, not both` },
);

function setOf({ level, set }: Leveled): Leveled['set'] {
  return { ...set, ...atLevel(level) };
}

/** The checks that move `level` into `set`. */
export const levelIntoSet = [
  oneLevel,
  z.overwrite<Leveled>(({ level, ...request }) => ({ ...request, set: setOf({ ...request, level }) })),
];

/** For a request of two packs. It keeps its `level` for the pack that `set` does not reach. */
export const levelOfBoth = [
  oneLevel,
  z.overwrite<Leveled>((request) => ({ ...request, set: setOf(request) })),
];
