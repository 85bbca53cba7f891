import { interruptLane, TO_SELF, USING, type Lane, type ProcAction } from '@quintain/combat';
import { defaulted, MAIN_LANE, of } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction } from '../reaction';

function cancelUseIn(laneId: string): ProcAction {
  return ({ owner, facts }, _cast, other) => {
    const actor = facts.to === TO_SELF ? owner : other;
    for (let lane: Lane | null = actor?.main ?? null; lane !== null; lane = lane.next) {
      if (lane.facts.id === laneId && lane.activity === USING) interruptLane(lane);
    }
  };
}

export const interrupt: BehaviorKind = reaction<{ to: 'target' | 'self'; lane: string }>({
  name: 'interrupt',
  doc: 'Cancels a use that has yet to land. Its cost and cooldown are lost.',
  fields: {
    to: defaulted(of.choice(['target', 'self']), 'target', 'Whose use it is.'),
    lane: defaulted(of.text(), MAIN_LANE, 'The lane that the use is in.'),
  },
  deed: ({ to, lane }) => ({ act: cancelUseIn(lane.toLowerCase()), to }),
});
