// What must not happen in the middle of something else waits here until the turn's own work is done: triggered skills,
// and the events of ticks, expiries, entrances and deaths. So no reaction ever meets a status that is half applied.
import type { Cast } from '../actions/cast';
import type { SkillSlot } from '../actions/skill-slot';
import type { Actor } from '../actors/actor';
import type { PartFacts } from '../facts';
import type { PartState } from '../hits/part-state';
import { objectList } from '../object-list';

/** Reused. */
export interface QueuedProc {
  state: PartState;
  part: PartFacts;
  /** For a trigger, those that it waits for. */
  events: number;
  target: Actor | null;
  /** Null for a trigger. */
  cast: Cast | null;
}

export class ProcQueue {
  length = 0;
  private readonly queued: QueuedProc[] = objectList();

  at(index: number): QueuedProc {
    return this.queued[index]!;
  }

  sortByActor(): void {
    const waiting = this.queued.splice(0, this.length);
    this.queued.unshift(
      ...waiting.sort((one, other) => one.state.slot.user.order - other.state.slot.user.order),
    );
  }

  addTrigger(slot: SkillSlot, events: number, target: Actor | null): void {
    this.add(slot.hitState, slot.part, events, target, null);
  }

  /** Returns the cast that the event's procs will read. */
  addEvent(state: PartState, events: number, other: Actor | null, triggered: boolean): Cast {
    const cast = state.slot.blankCast();
    cast.triggered = triggered;
    this.add(state, state.currentPart, events, other, cast);
    return cast;
  }

  private add(
    state: PartState,
    part: PartFacts,
    events: number,
    target: Actor | null,
    cast: Cast | null,
  ): void {
    if (this.length === this.queued.length) state.slot.user.arena.budget.allocate();
    const queued = (this.queued[this.length++] ??= { state, part, events, target, cast });
    queued.state = state;
    queued.part = part;
    queued.events = events;
    queued.target = target;
    queued.cast = cast;
  }
}
