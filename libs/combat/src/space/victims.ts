import type { Actor } from '../actors/actor';
import { objectList } from '../object-list';

/** Those who are about to be hit, as a stack. */
export class Victims {
  /** Set it back to take victims off. The array never shrinks, so that it never allocates again. */
  length = 0;
  private readonly actors: Actor[] = objectList();

  push(victim: Actor): void {
    this.actors[this.length++] = victim;
  }

  /** Puts those above `base` in the order that they came. */
  sortAbove(base: number): void {
    const sorted = this.actors.slice(base, this.length).sort((one, other) => one.arrival - other.arrival);
    this.length = base;
    for (const victim of sorted) this.push(victim);
  }

  at(index: number): Actor {
    return this.actors[index]!;
  }
}
