import { conversion, type BehaviorKind } from '../behavior-kind';

export const gainAs: BehaviorKind = conversion(
  'gainAs',
  'Adds a share of one damage type as another, and takes nothing away.',
  'gains',
);
