import { STATUSES, type ProcAction } from '@quintain/combat';
import { of, orElse, required, type Amount } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction } from '../reaction';

const shorten: ProcAction = ({ owner, facts }) => {
  owner.slotOf(facts.skill)?.recharge(facts.amount);
  owner.announce(STATUSES);
  owner.wake();
};

export const recharge: BehaviorKind = reaction<{ skill: string; amount?: Amount }>({
  name: 'recharge',
  doc: "Shortens the running cooldown of one of the actor's skills.",
  fields: {
    skill: required(of.reference('skills'), 'The skill or spell.'),
    amount: orElse(of.computed(of.time(), 'hit'), 'all', 'By how much. `all` brings back one charge.'),
  },
  deed: ({ skill, amount }) => ({ act: shorten, skill, amount, amountIs: 'time', to: 'self' }),
});
