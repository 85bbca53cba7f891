import type { RequestOf, ResultOf, WorkKind } from '@quintain/contracts';
import { audit } from './audit/audit';
import { compare } from './compare/compare';
import { simulation } from './simulation';
import { solve } from './solve/solve';
import type { Study } from './study';
import { suite } from './suite/suite';
import { sweep } from './sweep/sweep';

export const STUDIES: { readonly [Kind in WorkKind]: Study<RequestOf<Kind>, unknown, ResultOf<Kind>> } = {
  simulation,
  sweep,
  compare,
  solve,
  audit,
  suite,
};
