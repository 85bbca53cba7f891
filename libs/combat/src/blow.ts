import { DAMAGE_TYPES } from '@quintain/model';

/** One type of damage in a blow. */
export class BlowEntry {
  type = 0;
  amount = NaN;
  /** What wards have taken of it. Zero between blows. */
  absorbed = 0;
}

/** The damage being dealt right now. There is one for each arena, so that no hit allocates. */
export class Blow {
  /** The first `count` are in use. */
  readonly entries: readonly BlowEntry[] = Array.from(DAMAGE_TYPES, () => new BlowEntry());
  count = 0;
  /** What is left for life. Once it is dealt, what wards and life lost. */
  total = NaN;
  absorbed = 0;
  isTick = false;
  isCrit = false;

  /** Takes up to `capacity` from these types, each in proportion, and returns what it took. */
  absorb(typeMask: number, capacity: number): number {
    let covered = 0;
    for (let index = 0; index < this.count; index++) {
      const entry = this.entries[index]!;
      if ((typeMask & (1 << entry.type)) !== 0) covered += entry.amount;
    }
    const taken = Math.min(capacity, covered);
    if (taken === 0) return 0;
    this.total = 0;
    for (let index = 0; index < this.count; index++) {
      const entry = this.entries[index]!;
      if ((typeMask & (1 << entry.type)) !== 0) {
        const amount = entry.amount * (taken / covered);
        entry.absorbed += amount;
        entry.amount -= amount;
      }
      this.total += entry.amount;
    }
    this.absorbed += taken;
    return taken;
  }

  /** Overkill is not damage dealt. */
  limitTo(life: number): void {
    for (let index = 0; index < this.count; index++) this.entries[index]!.amount *= life / this.total;
    this.total = life;
  }

  /** What wards took is damage dealt too. */
  includeAbsorbed(): void {
    for (const entry of this.entries) {
      entry.amount += entry.absorbed;
      entry.absorbed = 0;
    }
    this.total += this.absorbed;
  }
}
