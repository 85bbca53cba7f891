import { gain as addToPool, TO_SELF, TO_TARGET, type ProcAction } from '@quintain/combat';
import { defaulted, of, RECIPIENTS, required, RESOURCES, type Amount, type Recipient } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction } from '../reaction';
import { alliesMeant } from '../recipients';

const give: ProcAction = ({ owner, facts: { to, resource, amount }, meter }, cast, other) => {
  meter.triggered = cast.triggered;
  if (to === TO_SELF) addToPool(owner, meter, resource, amount);
  else if (to !== TO_TARGET)
    for (const ally of alliesMeant(owner, to)) addToPool(ally, meter, resource, amount);
  else if (other !== null) addToPool(other, meter, resource, amount);
};

export const gain: BehaviorKind = reaction<{ resource: string; amount: Amount; to: Recipient }>({
  name: 'gain',
  doc: 'Adds to a pool, or takes from it. Life gained is healing, and life taken is damage that nothing lessens.',
  fields: {
    resource: required(of.choice(RESOURCES, 'resources'), 'The pool.'),
    amount: required(of.computed(of.amount({}), 'hit'), 'How much. A negative amount is taken.'),
    to: defaulted(of.choice(RECIPIENTS), 'self', 'Whose pool it is.'),
  },
  deed: ({ resource, amount, to }) => ({ act: give, resource, amount, amountIs: 'signed', to }),
});
