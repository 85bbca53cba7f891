// What a reaction can wait for. A row of a hit table is an event too, as `ROW` or `struck:ROW`.

export interface EventKind {
  readonly doc: string;
  /** Whether it happens to one of the actor's parts, or to the actor itself. */
  readonly of: 'part' | 'actor';
  /** Whether a hit or a tick is in hand, for formulas to read. */
  readonly hasHit: boolean;
}

const events = {
  begin: { of: 'part', hasHit: false, doc: 'A use starts.' },
  use: { of: 'part', hasHit: false, doc: 'A use lands.' },
  hit: { of: 'part', hasHit: true, doc: 'A hit of the part lands.' },
  crit: { of: 'part', hasHit: true, doc: 'It is critical.' },
  kill: { of: 'part', hasHit: true, doc: 'It kills.' },
  miss: { of: 'part', hasHit: true, doc: 'It does not land.' },
  tick: { of: 'part', hasHit: true, doc: 'A status that the part applied pays.' },
  expire: { of: 'part', hasHit: false, doc: 'A status that the part applied runs out.' },
  struck: { of: 'actor', hasHit: true, doc: "An enemy's hit on the actor lands." },
  avoided: { of: 'actor', hasHit: true, doc: "An enemy's hit on the actor does not land." },
  start: { of: 'actor', hasHit: false, doc: 'The actor appears.' },
  death: { of: 'actor', hasHit: false, doc: 'The actor dies.' },
} satisfies Record<string, EventKind>;

export type EventName = keyof typeof events;
export const EVENTS: Readonly<Record<EventName, EventKind>> = events;
export const EVENT_NAMES = Object.keys(events) as readonly EventName[];

export const STRUCK_ROW_PREFIX = 'struck:';

/** One event, or a list of them. */
export type On = string | readonly string[];

export function eventsOf(on: On): readonly string[] {
  return typeof on === 'string' ? [on] : on;
}

export function isEventName(event: string): event is EventName {
  return Object.hasOwn(EVENTS, event);
}

/** A row's event is like `hit`, or like `struck`. */
export function eventKind(event: string): EventKind {
  if (isEventName(event)) return EVENTS[event];
  return event.startsWith(STRUCK_ROW_PREFIX) ? EVENTS.struck : EVENTS.hit;
}
