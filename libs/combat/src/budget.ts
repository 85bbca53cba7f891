import { LIMITS, Refusal, SECOND, type Microseconds } from '@quintain/model';

/** Looking at every event would slow all fights, so a limit may be passed by this many. */
const EVENTS_BETWEEN_LOOKS = 10_000;

function overLimit(message: string): Refusal {
  return Refusal.of('limit-exceeded', 'encounter', `the fight passed the limit of ${message}`);
}

/** Stops a fight that has too many events, in all or at one instant. */
export class Budget {
  nextLook = 0;
  private instant: Microseconds = NaN;
  private eventsBeforeInstant = 0;

  reset(): void {
    this.nextLook = EVENTS_BETWEEN_LOOKS;
    this.instant = NaN;
  }

  look(events: number, now: Microseconds): void {
    this.nextLook = events + EVENTS_BETWEEN_LOOKS;
    if (now !== this.instant) this.eventsBeforeInstant = events;
    this.instant = now;
    if (events > LIMITS.fightEvents) throw overLimit(`${LIMITS.fightEvents} events after ${now / SECOND}s`);
    if (events - this.eventsBeforeInstant > LIMITS.instantEvents) {
      throw overLimit(`${LIMITS.instantEvents} events at one instant, at ${now / SECOND}s`);
    }
  }
}
