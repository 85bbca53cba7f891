import { LIFE, SECOND, type Microseconds, type PoolCurve } from '@quintain/model';
import type { Actor } from '../actors/actor';
import type { Arena } from '../arena';
import type { Sampler } from '../observers';

/** The first actors to appear are followed, which keeps a crowd's replay small. */
const MOST_ACTORS = 64;
const MOST_POINTS = 100_000;

type Point = PoolCurve['points'][number];

/** Whether the middle point adds nothing to the line between the others. */
function isBetween([t0, v0, max0]: Point, [t1, v1, max1]: Point, [t2, v2, max2]: Point): boolean {
  const bend = (v1 - v0) * (t2 - t1) - (v2 - v1) * (t1 - t0);
  return max0 === max1 && max1 === max2 && Math.abs(bend) <= 1e-9 * (t2 - t0) * Math.max(1, max1);
}

/** Follows life and the other resources through one fight, for a replay. */
export class PoolCurves implements Sampler {
  private readonly curves = new Map<string, PoolCurve>();
  private points = 0;

  constructor(
    private readonly arena: Arena,
    private readonly numberOf: (actor: Actor) => number,
  ) {
    arena.samplers.push(this);
  }

  /** Notes each pool as the last instant left it, and as the next one will find it. */
  sample(instant: Microseconds): Microseconds {
    const { actors, appeared, now, instantEnd } = this.arena;
    for (const actor of actors.slice(0, Math.min(appeared, MOST_ACTORS))) {
      const isThere = actor.alive;
      if (!isThere && (!actor.isDying || actor.diedAt < now)) continue;
      actor.pools.forEach((pool, resource) => {
        if (pool.max === Infinity) return;
        const inLumps = pool.resource.every > 0;
        const add = (time: Microseconds, value: number): void =>
          this.add(actor, pool.resource.id, [Math.round(time) / SECOND, value, pool.max]);
        add(now, !isThere && resource === LIFE ? 0 : pool.peek(inLumps ? instantEnd : now));
        if (!isThere) return;
        for (let lump = pool.lumpAfter(instantEnd); lump < instant - 0.5; lump = pool.lumpAfter(lump + 1)) {
          add(lump, pool.peek(lump - 1));
          add(lump, pool.peek(lump + 1));
        }
        add(instant, pool.peek(inLumps ? instant - 1 : instant));
      });
    }
    return this.points < MOST_POINTS ? instant : Infinity;
  }

  private add(actor: Actor, resource: string, point: Point): void {
    const number = this.numberOf(actor);
    const key = `${number}/${resource}`;
    if (!this.curves.has(key)) this.curves.set(key, { actor: number, resource, points: [] });
    const { points } = this.curves.get(key)!;
    if (points.length >= 2 && isBetween(points.at(-2)!, points.at(-1)!, point)) points.pop();
    else this.points++;
    points.push(point);
  }

  /** Every life, and each other pool that ever changed. */
  take(): PoolCurve[] {
    return [...this.curves.values()].filter(
      ({ resource, points }) =>
        resource === 'life' || points.some(([, value]) => Math.abs(value - points[0]![1]) > 1e-9),
    );
  }
}
