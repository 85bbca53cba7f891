import {
  distanceBetween,
  heal,
  hit,
  isWithin,
  mostHurt,
  nearest,
  removeStacks,
  shift,
  type Actor,
  type Delivery,
  type StatusFacts,
  type Use,
} from '@quintain/combat';
import type { Subunits } from '@quintain/model';
import type { CastServices } from './cast-services';

/** One serves every cast of a skill. Casts never overlap, since triggers wait for the end of a landing. */
class FightServices implements CastServices {
  use!: Use;
  private readonly area: Actor[] = [];

  constructor(private readonly status: StatusFacts | undefined) {}

  get target(): Actor {
    return this.use.target!;
  }

  get radius(): Subunits {
    return this.use.part.shape.radius;
  }

  enemiesInArea(): readonly Actor[] {
    const { area, target, radius } = this;
    while (area.length > 0) area.pop();
    for (const enemy of this.use.user.enemies.living) if (isWithin(target, enemy, radius)) area.push(enemy);
    return area;
  }

  nearestUnhit(from: Actor): Actor | null {
    return nearest(from, this.use.user.enemies, this.radius, this.use.claims);
  }

  mostHurtAlly(): Actor {
    const { user } = this.use;
    return mostHurt(user, Infinity, Infinity) ?? user;
  }

  distanceToTarget(enemy: Actor): Subunits {
    return distanceBetween(enemy, this.target);
  }

  lifeShare(combatant: Actor): number {
    return combatant.life.share(combatant.arena.now);
  }

  stacksOn(enemy: Actor): number {
    return this.status === undefined ? 0 : enemy.stacks[this.status.index]!;
  }

  hit(enemy: Actor, scale: number): void {
    const { use } = this;
    if (!enemy.alive || use.claims.has(enemy)) return;
    use.claims.add(enemy);
    use.scale = scale;
    hit(use, enemy);
  }

  heal(ally: Actor, amount: number): void {
    heal(ally, this.use.user, amount);
  }

  pullToTarget(enemy: Actor, length: Subunits): void {
    const pulled = Math.min(length, this.distanceToTarget(enemy));
    if (enemy.alive && pulled > 0) shift(enemy, this.target, pulled, 'push');
  }

  clearStacks(enemy: Actor): void {
    if (this.status !== undefined) removeStacks(enemy, this.status, Infinity);
  }
}

/** Delivers each use by calling `cast`. `status` is the spell's own. */
export function castDelivery(
  cast: (services: CastServices) => void,
  status: StatusFacts | undefined,
): Delivery {
  const services = new FightServices(status);
  return {
    needsTarget: true,
    aimsAtPlace: true,
    deliver(use) {
      use.claims.clear();
      services.use = use;
      cast(services);
    },
    arrive: null,
  };
}
