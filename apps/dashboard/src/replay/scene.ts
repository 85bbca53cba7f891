import type { FightEvent, Point } from '@quintain/model';

/** How long a hit stays drawn, in seconds of the fight. */
export const AFTERGLOW = 0.35;

export interface Fighter {
  readonly actor: number;
  readonly isMonster: boolean;
  readonly fullLife: number | null;
  readonly statuses: Map<string, number>;
  at: Point;
  life: number | null;
  isDead: boolean;
}

export interface Scene {
  readonly fighters: Map<number, Fighter>;
  readonly hits: Extract<FightEvent, { kind: 'hit' }>[];
  readonly flights: Extract<FightEvent, { kind: 'flight' }>[];
  /** The party's damage so far. */
  dealt: number;
}

/** How many events have happened by this time. */
export function eventsBy(events: readonly FightEvent[], time: number): number {
  return events.findLastIndex((event) => event.time <= time) + 1;
}

/** The field after these events, as seen at `time`. */
export function sceneAfter(events: readonly FightEvent[], time: number): Scene {
  const scene: Scene = { fighters: new Map(), hits: [], flights: [], dealt: 0 };
  const { fighters } = scene;
  for (const event of events) {
    if (event.kind === 'spawn') {
      const { actor, at, life, monster } = event;
      fighters.set(actor, {
        actor,
        at,
        life,
        fullLife: life,
        isMonster: monster !== null,
        isDead: false,
        statuses: new Map(),
      });
    }
    const fighter = 'actor' in event ? fighters.get(event.actor) : undefined;
    if (!fighter) continue;
    if (event.kind === 'move') fighter.at = event.to;
    if (event.kind === 'death') fighter.isDead = true;
    if (event.kind === 'status' && event.stacks > 0) fighter.statuses.set(event.status, event.stacks);
    if (event.kind === 'status' && event.stacks === 0) fighter.statuses.delete(event.status);
    if (event.kind === 'flight' && event.arrivesAt > time) scene.flights.push(event);
    if (event.kind === 'hit' && time - event.time < AFTERGLOW) scene.hits.push(event);
    if (event.kind === 'hit' || event.kind === 'tick' || event.kind === 'heal') {
      const target = fighters.get(event.target);
      if (target) target.life = event.life;
      if (event.kind !== 'heal' && target?.isMonster) scene.dealt += event.amount;
    }
  }
  return scene;
}

/** The corners of all the ground that anyone stands on in the fight. */
export function groundOf(events: readonly FightEvent[]): [low: Point, high: Point] {
  const points = events.flatMap((event) =>
    event.kind === 'spawn' ? [event.at] : event.kind === 'move' ? [event.to] : [],
  );
  const corner = (pick: typeof Math.min): Point =>
    points.reduce(([x, y], point) => [pick(x, point[0]), pick(y, point[1])], points[0] ?? [0, 0]);
  return [corner(Math.min), corner(Math.max)];
}
