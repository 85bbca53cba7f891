import { applyStatus, TO_SELF, TO_TARGET, type ProcAction } from '@quintain/combat';
import {
  LIMITS,
  of,
  optional,
  RECIPIENTS,
  required,
  type Application,
  type FieldTable,
} from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction, type Deed } from '../reaction';
import { alliesMeant } from '../recipients';

const apply: ProcAction = (proc, cast, other) => {
  const { facts, owner } = proc;
  let strength = facts.low;
  if (facts.readsHit)
    strength = (strength + facts.span * cast.roll) * cast.scale * (cast.crit ? facts.critMultiplier : 1);
  if (facts.to === TO_TARGET || facts.to === TO_SELF) {
    const holder = facts.to === TO_TARGET ? other : cast.user === owner ? cast.self : owner;
    if (holder !== null) applyStatus(holder, proc, strength, cast.triggered);
  } else {
    for (const ally of alliesMeant(owner, facts.to)) applyStatus(ally, proc, strength, cast.triggered);
  }
};

export function applicationDeed({ status, to = 'target', stacks = 1 }: Omit<Application, 'chance'>): Deed {
  return { act: apply, status, applies: true, to, amount: stacks, amountIs: 'count' };
}

export const PAYLOAD_FIELDS: FieldTable = {
  status: required(of.reference('statuses'), 'The status to apply.'),
  to: optional(
    of.choice(RECIPIENTS),
    'Who gets it: `target`, but `self` in the `applies` of a buff, a dash or a summon.',
  ),
  stacks: optional(
    of.computed(of.count({ min: 1, limit: { max: LIMITS.statusStacks } }), 'hit'),
    'How many stacks it applies at once. Without it: 1.',
  ),
};

export const payload: BehaviorKind = reaction<Application>({
  name: 'payload',
  doc: 'Applies a status.',
  fields: PAYLOAD_FIELDS,
  deed: applicationDeed,
});
