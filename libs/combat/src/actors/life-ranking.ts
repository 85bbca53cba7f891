// Who on a side has the lowest share of life. A crowd's many healers keep asking, and few lives change in between. So the
// answer is kept for each word of the side's living, until someone in that word is hurt or healed, or until
// regeneration could change their order.
import type { Microseconds, Subunits } from '@quintain/model';
import { isClearlyLess } from '../amounts';
import { isWithin } from '../space/search';
import type { Actor } from './actor';
import { lowestOrder, wordOf, type ActorSet } from './actor-set';
import { RANKED } from './flags';
import type { Pool } from './pool';

export class LifeRanking {
  /** By word: the lowest, which is null where it is not known, until when that holds, and a floor under its share. */
  private readonly lowest: (Actor | null)[];
  private readonly holdsUntil: Float64Array;
  private readonly floors: Float64Array;

  constructor(private readonly living: ActorSet) {
    this.lowest = Array.from(living.words, () => null);
    this.holdsUntil = new Float64Array(living.words.length);
    this.floors = new Float64Array(living.words.length);
  }

  /** For one whose life may have changed, or who has come or gone. */
  forget(actor: Actor): void {
    actor.flags &= ~RANKED;
    this.lowest[wordOf(actor.order)] = null;
  }

  mostHurt(seeker: Actor, range: Subunits): Actor | null {
    const { words, firstWord, lastWord } = this.living;
    const { arena } = seeker;
    let found: Actor | null = null;
    let least = Infinity;
    for (let word = firstWord; word <= lastWord; word++) {
      if (words[word] === 0) continue;
      if (this.lowest[word] === null || arena.now > this.holdsUntil[word]!) this.rank(word, seeker);
      if (isClearlyLess(least, this.floors[word]!, 1)) continue;
      const lowest = this.lowest[word]!;
      const patient = isWithin(seeker, lowest, range) ? lowest : this.lowestWithin(word, seeker, range);
      if (patient === null) continue;
      const { share } = patient.life;
      if (!isMoreHurt(patient, share, found, least)) continue;
      found = patient;
      least = share;
    }
    return found;
  }

  /** It marks the whole word as ranked, so that a change in any of their lives is reported. */
  private lowestWithin(word: number, seeker: Actor, range: Subunits): Actor | null {
    const { arena } = seeker;
    let found: Actor | null = null;
    let least = Infinity;
    for (let left = this.living.words[word]!; left !== 0; left &= (left - 1) | 0) {
      const actor = arena.actors[lowestOrder(word, left)]!;
      actor.flags |= RANKED;
      if (!isWithin(seeker, actor, range)) continue;
      const { share } = actor.life;
      if (!isMoreHurt(actor, share, found, least)) continue;
      found = actor;
      least = share;
    }
    arena.events += 2;
    return found;
  }

  private rank(word: number, seeker: Actor): void {
    const lowest = this.lowestWithin(word, seeker, Infinity)!;
    this.lowest[word] = lowest;
    this.floors[word] = lowest.life.share;
    this.holdsUntil[word] = this.endOfLead(word, lowest);
  }

  /** Until then it stays the lowest of its word. Life regenerates smoothly, and never drains. */
  private endOfLead(word: number, { life: lowest, arena }: Actor): Microseconds {
    const rise = riseOf(lowest);
    if (rise === 0) return Infinity;
    const { share } = lowest;
    // Once it is full, it ties with all the rest.
    let lead = timeToClose(1 - share, rise);
    for (let left = this.living.words[word]!; left !== 0; left &= (left - 1) | 0) {
      const { life } = arena.actors[lowestOrder(word, left)]!;
      lead = Math.min(lead, timeToClose(life.share - share, rise - riseOf(life)));
    }
    // Well short of the tie, where rounding would decide.
    return arena.now + lead / 2;
  }
}

/** In share, each microsecond. */
const riseOf = ({ drift, max }: Pool): number => (drift === 0 ? 0 : drift / max);

const timeToClose = (gap: number, rate: number): Microseconds => (rate <= 0 ? Infinity : gap / rate);

/** Whether one with this share of its life comes before `found`, which has `least`. The first to appear does on a tie. */
const isMoreHurt = (actor: Actor, share: number, found: Actor | null, least: number): boolean => {
  if (found === null || isClearlyLess(share, least, 1)) return true;
  return !isClearlyLess(least, share, 1) && actor.arrival < found.arrival;
};
