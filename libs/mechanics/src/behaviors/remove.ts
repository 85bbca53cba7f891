import { removeStacks, TO_SELF, type ProcAction } from '@quintain/combat';
import { defaulted, of, orElse, required, type Amount } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction } from '../reaction';

const takeStacks: ProcAction = ({ owner, facts }, _cast, other) => {
  const holder = facts.to === TO_SELF ? owner : other;
  if (holder !== null) removeStacks(holder, facts.status!, facts.amount, owner);
};

export const remove: BehaviorKind = reaction<{ status: string; count?: Amount; from: 'self' | 'target' }>({
  name: 'remove',
  doc: 'Takes stacks of a status away, oldest first.',
  fields: {
    status: required(of.reference('statuses'), 'The status.'),
    count: orElse(of.computed(of.count({ min: 1 }), 'hit'), 'all', 'How many stacks.'),
    from: defaulted(of.choice(['self', 'target']), 'self', 'Who loses them.'),
  },
  deed: ({ status, count, from }) => ({
    act: takeStacks,
    status,
    amount: count,
    amountIs: 'count',
    to: from,
  }),
});
