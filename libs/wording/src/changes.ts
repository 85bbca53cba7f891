import type { Change } from '@quintain/contracts';

/** As much of a comparison's change as tells whether each side could fight. */
interface Sides {
  readonly build: string;
  readonly encounter: string;
  readonly winRateBefore: number | null;
  readonly winRateAfter: number | null;
  readonly causes: readonly { readonly path: string; readonly before: unknown; readonly after: unknown }[];
}

export const FATES = ['broken', 'removed', 'added', 'mended'] as const;
export type Fate = (typeof FATES)[number];

/** What a patch did to a matchup that could not be fought on both sides of it, and so has no verdict. */
export function fateOf({ build, encounter, winRateBefore, winRateAfter, causes }: Sides): Fate | undefined {
  const entries = [`builds.${build}`, `parties.${build}`, `encounters.${encounter}`];
  const lacksEntry = (side: 'before' | 'after'): boolean =>
    causes.some((cause) => cause[side] === null && entries.includes(cause.path));
  if (winRateAfter === null) return lacksEntry('after') ? 'removed' : 'broken';
  if (winRateBefore === null) return lacksEntry('before') ? 'added' : 'mended';
  return undefined;
}

export const WHILE_ALIVE =
  'Where somebody dies, the percentage and the verdict go by the time that both sides lived.';

/** The change that the verdict goes by, as a share. */
export function relativeChange({ before, difference, whileAlive: alive }: Change): number {
  if (alive) return alive.before && alive.after / alive.before - 1;
  return before && difference !== null ? difference / before : 0;
}
