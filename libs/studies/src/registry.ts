import type { RequestOf, ResultOf, WorkKind } from '@quintain/contracts';
import { audit } from './audit/audit';
import { compare } from './compare/compare';
import { optimize } from './optimize/optimize';
import { simulation } from './simulation';
import { solve } from './solve/solve';
import type { Study } from './study';
import { suite } from './suite/suite';
import { sweep } from './sweep/sweep';
import { tune } from './tune/tune';
import { weights } from './weights/weights';

export const STUDIES: { readonly [Kind in WorkKind]: Study<RequestOf<Kind>, unknown, ResultOf<Kind>> } = {
  simulation,
  sweep,
  compare,
  solve,
  audit,
  suite,
  optimize,
  weights,
  tune,
};
