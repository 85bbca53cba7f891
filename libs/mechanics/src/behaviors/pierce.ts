import { projectileCount, type BehaviorKind } from '../behavior-kind';

export const pierce: BehaviorKind = projectileCount(
  'pierce',
  'A projectile goes on along its line more times.',
);
