import { projectileCount, type BehaviorKind } from '../behavior-kind';

export const extraProjectiles: BehaviorKind = projectileCount(
  'extraProjectiles',
  'A use looses more projectiles.',
);
