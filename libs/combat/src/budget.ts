import { LIMITS, Refusal, SECOND, type Microseconds } from '@quintain/model';

function overLimit(message: string): Refusal {
  return Refusal.of('limit-exceeded', 'encounter', `the fight passed the limit of ${message}`);
}

/** What looking at this many actors, or at things as small, counts for in events. */
export const costOfSearch = (count: number): number => count >> 4;

/** The budget is checked between runs of this many events, since a check at each would slow every fight. */
export const EVENTS_IN_A_RUN = 4096;

/** Stops a fight that does too much work, in all or at one instant, or that needs too much memory. */
export class Budget {
  private instant: Microseconds = NaN;
  private eventsBeforeInstant = 0;
  private objects = 0;

  reset(): void {
    this.instant = NaN;
  }

  check(events: number, instantEnd: Microseconds): void {
    if (instantEnd !== this.instant) this.eventsBeforeInstant = events;
    this.instant = instantEnd;
    const seconds = Math.floor(instantEnd) / SECOND;
    if (events > LIMITS.fightEvents) throw overLimit(`${LIMITS.fightEvents} events after ${seconds}s`);
    if (events - this.eventsBeforeInstant > LIMITS.instantEvents) {
      throw overLimit(`${LIMITS.instantEvents} events at one instant, at ${seconds}s`);
    }
  }

  /** For each thing that is made because there is no spare one. `size` is in status instances. */
  allocate(size = 1): void {
    this.objects += size;
    if (this.objects > LIMITS.fightObjects) {
      const things = "statuses, projectiles, and every actor's skills and reactions";
      throw overLimit(`${LIMITS.fightObjects} objects in memory: ${things}`);
    }
  }
}
