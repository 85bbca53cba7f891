import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import { everyoneOf } from './search';
import { Victims } from './victims';

/** Whether a cast reaches this enemy. It may read only the cast's shape, and where its user, its target and the enemy stand. */
export type AreaTest = (cast: Cast, enemy: Actor) => boolean;

/** Those whom one skill's area covers. They are kept until someone moves, comes or goes. */
export class Area {
  private readonly victims = new Victims();
  private layout = -1;
  private targetOrder = 0;

  /** For a new fight or a new shape. */
  forget(): void {
    this.layout = -1;
  }

  /** In order of appearance. */
  victimsOf(cast: Cast, covers: AreaTest): Victims {
    const { victims } = this;
    const { user, target } = cast;
    if (this.layout === user.arena.layout && this.targetOrder === target!.order) return victims;
    this.layout = user.arena.layout;
    this.targetOrder = target!.order;
    victims.length = 0;
    const living = everyoneOf(user.enemies, user);
    for (let index = 0; index < living.length; index++)
      if (covers(cast, living[index]!)) victims.push(living[index]!);
    return victims;
  }
}
