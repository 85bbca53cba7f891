import { interruptLane, USING, type ProcAction } from '@quintain/combat';
import type { BehaviorKind } from '../behavior-kind';
import { reaction } from '../reaction';

const cancelUse: ProcAction = (_proc, _cast, other) => {
  if (other !== null && other.main.activity === USING) interruptLane(other.main);
};

export const interrupt: BehaviorKind = reaction({
  name: 'interrupt',
  doc: "Cancels the use on the target's main lane. Its cost and cooldown are lost.",
  fields: {},
  deed: () => ({ act: cancelUse, to: 'target' }),
});
