// Who in a crowd has the lowest share of life. Its many healers keep asking, and few lives change in between. So the
// answer is kept for each word of the side's living, until the life of someone in that word changes.
import { isClearlyLess } from '../amounts';
import type { Actor } from './actor';
import { lowestOrder, wordOf, type ActorSet } from './actor-set';
import { RANKED } from './flags';

export class LifeRanking {
  /** By word. Null where it is not known. */
  private readonly lowest: (Actor | null)[];

  constructor(private readonly living: ActorSet) {
    this.lowest = Array.from(living.words, () => null);
  }

  /** For one whose life may have changed, or who has come or gone. */
  forget(actor: Actor): void {
    actor.flags &= ~RANKED;
    this.lowest[wordOf(actor.order)] = null;
  }

  mostHurt(seeker: Actor): Actor | null {
    const { words, firstWord, lastWord } = this.living;
    let found: Actor | null = null;
    for (let word = firstWord; word <= lastWord; word++) {
      if (words[word] !== 0) found = moreHurt(found, this.lowest[word] ?? this.rank(word, seeker));
    }
    return found;
  }

  private rank(word: number, { arena }: Actor): Actor {
    let found: Actor | null = null;
    let isAtRest = true;
    for (let left = this.living.words[word]!; left !== 0; left &= (left - 1) | 0) {
      const actor = arena.actors[lowestOrder(word, left)]!;
      found = moreHurt(found, actor);
      actor.flags |= RANKED;
      isAtRest &&= actor.life.isAtRest;
    }
    arena.events += 2;
    if (isAtRest) this.lowest[word] = found;
    return found!;
  }
}

/** The first to appear on a tie. */
export const moreHurt = (one: Actor | null, other: Actor): Actor => {
  if (one === null) return other;
  const first = one.arrival < other.arrival ? one : other;
  const later = first === one ? other : one;
  return isClearlyLess(later.life.share, first.life.share, 1) ? later : first;
};
