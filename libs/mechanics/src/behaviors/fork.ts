import { projectileCount, type BehaviorKind } from '../behavior-kind';

export const fork: BehaviorKind = projectileCount('fork', 'A projectile splits in two more times.');
