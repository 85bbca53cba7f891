import { conversion, type BehaviorKind } from '../behavior-kind';

export const convert: BehaviorKind = conversion(
  'convert',
  'Moves a share of one damage type to another.',
  'conversions',
);
