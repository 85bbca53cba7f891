import type { Actor } from '../actors/actor';
import { objectList } from '../object-list';

/** A stack. An area's victims wait here while the impacts of earlier ones are resolved above them. */
export class Victims {
  /** Set it back to take victims off. The array never shrinks, so that it never allocates again. */
  length = 0;
  private readonly actors: Actor[] = objectList();

  push(victim: Actor): void {
    this.actors[this.length++] = victim;
  }

  at(index: number): Actor {
    return this.actors[index]!;
  }
}
