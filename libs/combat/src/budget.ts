import { LIMITS, Refusal, SECOND, type Microseconds } from '@quintain/model';

function overLimit(message: string): Refusal {
  return Refusal.of('limit-exceeded', 'encounter', `the fight passed the limit of ${message}`);
}

/** Stops a fight that has too many events, in all or at one instant. */
export class Budget {
  private instant: Microseconds = NaN;
  private eventsBeforeInstant = 0;

  reset(): void {
    this.instant = NaN;
  }

  check(events: number, now: Microseconds): void {
    if (now !== this.instant) this.eventsBeforeInstant = events;
    this.instant = now;
    if (events > LIMITS.fightEvents) throw overLimit(`${LIMITS.fightEvents} events after ${now / SECOND}s`);
    if (events - this.eventsBeforeInstant > LIMITS.instantEvents) {
      throw overLimit(`${LIMITS.instantEvents} events at one instant, at ${now / SECOND}s`);
    }
  }
}
