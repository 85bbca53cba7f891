import type { FightEvent, Point, PoolCurve } from '@quintain/model';
import type { Actor, Cast, EventOf } from './cast';

/** How long a hit stays drawn, in seconds of the fight. */
export const AFTERGLOW = 0.35;

/** Many events share an instant, so a moment is a time and a count of the events that have happened. */
export interface Moment {
  readonly time: number;
  readonly happened: number;
}

/** An actor at one moment. */
export interface Fighter {
  readonly actor: Actor;
  readonly statuses: Map<string, number>;
  /** By lane, the last use that it started. */
  readonly uses: Map<string, EventOf<'start'>>;
  at: Point;
  life: number | null;
  fullLife: number | null;
  isDead: boolean;
}

export interface Scene {
  readonly fighters: Map<number, Fighter>;
  readonly hits: EventOf<'hit'>[];
  readonly flights: EventOf<'flight'>[];
  /** The party's damage so far. */
  dealt: number;
}

/** A pool's value and size at a time: after all that happens then, or else `before` any of it. */
export function poolAt({ points }: PoolCurve, time: number, before = false): { value: number; max: number } {
  const next = points.findIndex(([at]) => (before ? at >= time : at > time));
  const [from, start, max] = points[next < 0 ? points.length - 1 : Math.max(0, next - 1)]!;
  const [to, end] = points[next] ?? [from, start];
  return { value: to > from ? start + ((end - start) * (time - from)) / (to - from) : start, max };
}

function apply(event: FightEvent, scene: Scene, time: number): void {
  const fighter = 'actor' in event ? scene.fighters.get(event.actor) : undefined;
  if (event.kind === 'flight' && event.arrivesAt > time) scene.flights.push(event);
  if (event.kind === 'hit' && time - event.time < AFTERGLOW) scene.hits.push(event);
  if (event.kind === 'hit' || event.kind === 'tick' || event.kind === 'heal') {
    const target = scene.fighters.get(event.target);
    if (target) target.life = event.life;
    if (event.kind !== 'heal' && target?.actor.isFoe) scene.dealt += event.amount;
  }
  if (!fighter) return;
  if (event.kind === 'move') fighter.at = event.to;
  if (event.kind === 'death') fighter.isDead = true;
  if (event.kind === 'leave') scene.fighters.delete(event.actor);
  if (event.kind === 'start') fighter.uses.set(event.lane, event);
  if (event.kind === 'interrupted') {
    for (const [lane, { skill }] of fighter.uses) if (skill === event.skill) fighter.uses.delete(lane);
  }
  if (event.kind === 'status' && event.stacks > 0) fighter.statuses.set(event.status, event.stacks);
  if (event.kind === 'status' && event.stacks === 0) fighter.statuses.delete(event.status);
}

export function sceneAt(events: readonly FightEvent[], cast: Cast, { time, happened }: Moment): Scene {
  const scene: Scene = { fighters: new Map(), hits: [], flights: [], dealt: 0 };
  /** Those whose life an event of this very instant has given. */
  const justTold = new Set<number>();
  for (const event of events.slice(0, happened)) {
    if (event.kind === 'spawn') {
      const { at, life } = event;
      const held = { statuses: new Map(), uses: new Map(), isDead: false };
      scene.fighters.set(event.actor, { actor: cast.get(event.actor)!, at, life, fullLife: life, ...held });
    }
    if (event.time === time && 'life' in event) justTold.add('target' in event ? event.target : event.actor);
    apply(event, scene, time);
  }
  // Between events, life also moves by regeneration and costs. Inside an instant, only the log knows the order.
  const isInsideInstant = events[happened]?.time === time;
  for (const [number, fighter] of scene.fighters) {
    const curve = fighter.actor.pools.find(({ resource }) => resource === 'life');
    if (!curve || fighter.isDead || (isInsideInstant && justTold.has(number))) continue;
    if (time > curve.points.at(-1)![0]) continue;
    ({ value: fighter.life, max: fighter.fullLife } = poolAt(curve, time, isInsideInstant));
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
