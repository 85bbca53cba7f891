import { DAMAGE_TYPES } from '@quintain/model';

/** The damage being dealt right now. There is one for each arena, so that no hit allocates. */
export class Blow {
  /** The first `count` entries of each are in use. */
  readonly types = new Int32Array(DAMAGE_TYPES.length);
  readonly amounts = new Float64Array(DAMAGE_TYPES.length);
  count = 0;
  total = 0;
  /** What wards have taken of each entry. Zero between blows. */
  readonly absorbedAmounts = new Float64Array(DAMAGE_TYPES.length);
  absorbed = 0;
  /** Set once it is dealt: what wards and life lost. */
  dealt = 0;
  isTick = false;
  isCrit = false;

  /** Takes up to `capacity` from these types, each in proportion, and returns what it took. */
  absorb(typeMask: number, capacity: number): number {
    let covered = 0;
    for (let entry = 0; entry < this.count; entry++) {
      if ((typeMask & (1 << this.types[entry]!)) !== 0) covered += this.amounts[entry]!;
    }
    const taken = Math.min(capacity, covered);
    if (taken === 0) return 0;
    this.total = 0;
    for (let entry = 0; entry < this.count; entry++) {
      if ((typeMask & (1 << this.types[entry]!)) !== 0) {
        const amount = this.amounts[entry]! * (taken / covered);
        this.absorbedAmounts[entry]! += amount;
        this.amounts[entry]! -= amount;
      }
      this.total += this.amounts[entry]!;
    }
    this.absorbed += taken;
    return taken;
  }
}
