import {
  distanceBetween,
  everyoneOf,
  heal,
  hit,
  isWithin,
  mostHurt,
  nearest,
  removeStacks,
  resolveInstantFlights,
  shift,
  type Actor,
  type Delivery,
  type StatusFacts,
  type Cast,
} from '@quintain/combat';
import type { Subunits } from '@quintain/model';
import { loose, projectile } from '../forms/projectile';
import type { CastServices } from './cast-services';

/** One serves every cast of a skill. Casts never overlap, since triggers wait for the end of a landing. */
class FightServices implements CastServices {
  cast!: Cast;
  private readonly area: Actor[] = [];

  constructor(private readonly status: StatusFacts | undefined) {}

  get target(): Actor {
    return this.cast.target!;
  }

  get radius(): Subunits {
    const { radius, chainRange } = this.cast.part.shape;
    return radius || chainRange;
  }

  enemiesInArea(): readonly Actor[] {
    const { area, target, radius } = this;
    while (area.length > 0) area.pop();
    for (const enemy of everyoneOf(this.cast.user.enemies, target))
      if (isWithin(target, enemy, radius)) area.push(enemy);
    return area;
  }

  nearestUnhit(from: Actor): Actor | null {
    return nearest(from, this.cast.user.enemies, this.radius, this.cast.claims);
  }

  mostHurtAlly(): Actor {
    const { user } = this.cast;
    return mostHurt(user, Infinity, Infinity) ?? user;
  }

  distanceToTarget(enemy: Actor): Subunits {
    return distanceBetween(enemy, this.target);
  }

  lifeShare(combatant: Actor): number {
    return combatant.life.share;
  }

  stacksOn(enemy: Actor): number {
    return this.status === undefined ? 0 : enemy.stacks[this.status.index]!;
  }

  hit(enemy: Actor, scale: number): void {
    const { cast } = this;
    if (!enemy.alive || cast.claims.has(enemy.order)) return;
    cast.claims.add(enemy.order);
    hit(cast, enemy, scale);
  }

  launch(enemy: Actor, scale: number): void {
    if (enemy.alive && !this.cast.claims.has(enemy.order)) loose(this.cast, enemy, scale);
  }

  heal(ally: Actor, amount: number): void {
    heal(ally, this.cast.slot.hitState.damage, amount);
  }

  pullToTarget(enemy: Actor, length: Subunits): void {
    const pulled = Math.min(length, this.distanceToTarget(enemy));
    if (enemy.alive && pulled > 0) shift(enemy, this.target, pulled, 'push');
  }

  clearStacks(enemy: Actor): void {
    if (this.status !== undefined) removeStacks(enemy, this.status, Infinity, this.cast.user);
  }
}

/** Delivers each use by calling `perform`. `status` is the spell's own. */
export function castDelivery(
  perform: (services: CastServices) => void,
  form: Delivery,
  status: StatusFacts | undefined,
): Delivery {
  const services = new FightServices(status);
  return {
    aim: form.aim,
    deliver(cast) {
      cast.claims.clear();
      services.cast = cast;
      perform(services);
      resolveInstantFlights(cast);
    },
    arrive: projectile.delivery.arrive,
  };
}
