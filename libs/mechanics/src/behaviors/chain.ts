import { projectileCount, type BehaviorKind } from '../behavior-kind';

export const chain: BehaviorKind = projectileCount(
  'chain',
  'A projectile leaps to the nearest enemy more times.',
);
