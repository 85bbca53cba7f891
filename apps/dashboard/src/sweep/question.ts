import type { SweepRequest } from '@quintain/contracts';

/** A sweep whose one axis is of levels or of rivals asks a question that has a picture of its own. */
export function questionOf({ axes: [axis, second] }: SweepRequest): 'leveling' | 'rivals' | undefined {
  if (!axis || second) return undefined;
  if ('level' in axis) return 'leveling';
  return 'rivals' in axis || ('path' in axis && /^encounters\..+\.build$/.test(axis.path))
    ? 'rivals'
    : undefined;
}
