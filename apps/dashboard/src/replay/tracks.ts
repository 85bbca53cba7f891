// What one actor did and held through a fight, as stretches of time.
import { append, type FightEvent } from '@quintain/model';

export interface Stretch {
  readonly from: number;
  to: number;
}

export interface Tracks {
  /** By lane, the uses that kept it busy. */
  readonly lanes: Map<string, (Stretch & { skill: string })[]>;
  /** By status, each stretch with one count of stacks. */
  readonly statuses: Map<string, (Stretch & { stacks: number })[]>;
  /** The uses that something else set off, and that take no lane. */
  readonly triggered: (Stretch & { skill: string })[];
}

export function tracksOf(events: readonly FightEvent[], actor: number, duration: number): Tracks {
  const tracks: Tracks = { lanes: new Map(), statuses: new Map(), triggered: [] };
  const { lanes, statuses } = tracks;
  const end = (stretches: readonly Stretch[] | undefined, time: number): void => {
    const last = stretches?.at(-1);
    if (last) last.to = Math.min(last.to, time);
  };
  for (const event of events) {
    if (!('actor' in event) || event.actor !== actor) continue;
    const { time } = event;
    if (event.kind === 'start') {
      end(lanes.get(event.lane), time);
      append(lanes, event.lane, { from: time, to: Math.min(duration, event.endsAt), skill: event.skill });
    }
    if (event.kind === 'land' && event.triggered)
      tracks.triggered.push({ from: time, to: time, skill: event.skill });
    if (event.kind === 'interrupted') {
      for (const uses of lanes.values()) if (uses.at(-1)!.skill === event.skill) end(uses, time);
    }
    if (event.kind === 'status') {
      end(statuses.get(event.status), time);
      if (event.stacks > 0)
        append(statuses, event.status, { from: time, to: duration, stacks: event.stacks });
    }
    if (event.kind === 'death' || event.kind === 'leave') {
      for (const stretches of [...lanes.values(), ...statuses.values()]) end(stretches, time);
    }
  }
  return tracks;
}
