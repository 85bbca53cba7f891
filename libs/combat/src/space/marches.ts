// An actor with a long way to go, toward an enemy that stands still, would decide on the same step again and again. So
// it marches: only its arrival is a turn, and the steps before it just move it. Whatever could change its mind stops that.
import type { Microseconds } from '@quintain/model';
import type { Lane } from '../actions/lane';
import { LANDINGS, moment } from '../clock/moments';
import { Ring, Timer } from '../clock/ring';

/** One lane's march. It is due when the step in hand ends. */
export class March extends Timer {
  at: Microseconds = NaN;
  /** After the one in hand. */
  stepsLeft = 0;

  constructor(readonly lane: Lane) {
    super();
  }
}

/** The marches that have yet to come to their last step. */
export class Marches {
  due = Infinity;
  private readonly ring = new Ring<March>();

  constructor(private readonly stepTime: Microseconds) {}

  get first(): March {
    return this.ring.first!;
  }

  /** Goes on to its next step. The end of the last is its lane's own turn. */
  advance(march: March): void {
    const { ring, stepTime } = this;
    march.at += stepTime;
    march.due = moment(march.at, LANDINGS, march.lane.actor.order);
    if (--march.stepsLeft === 0) ring.remove(march);
    else if (!ring.placeLast(march)) ring.placeWithin(march, stepTime);
    this.due = ring.due;
  }

  remove(march: March): void {
    if (march.inRing) this.ring.remove(march);
    this.due = this.ring.due;
  }
}
