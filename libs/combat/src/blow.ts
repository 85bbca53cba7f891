import type { DamageComponent } from './facts';

/** One type of damage in a blow. It also keeps what that type has dealt in earlier blows. */
export class Portion {
  next: Portion | null = null;
  /** Apart from the earlier ones, since wards and overkill may still change it. */
  amount = NaN;
  private earlier = NaN;

  /** For a hit, the numbers of its `DamageComponent`. */
  resistIndex = 0;
  low = NaN;
  span = NaN;
  penetration = NaN;

  /** What wards have taken of it. Zero between blows. */
  absorbed = NaN;
  /** Summed over fights. */
  dps = NaN;

  constructor(readonly type: number) {
    this.amount = this.earlier = this.absorbed = this.dps = 0;
  }

  renew(amount: number): void {
    this.earlier += this.amount;
    this.amount = amount;
  }

  closeFight(perSecond: number): void {
    this.dps += (this.earlier + this.amount) * perSecond;
    this.amount = this.earlier = 0;
  }
}

/** The latest damage of one part or status of one actor's skill. Each has its own, so that no hit allocates. */
export class Blow {
  /** The portions that it has now, linked in order of type. */
  first: Portion | null = null;
  /** What is left for life. Once it is dealt, what wards and life lost. */
  total = NaN;
  absorbed = NaN;
  /** Every portion that it has had. */
  readonly portions: Portion[] = [];

  constructor(readonly isTick: boolean) {
    this.absorbed = 0;
  }

  portionOf(type: number): Portion {
    const { portions } = this;
    let index = 0;
    while (index < portions.length && portions[index]!.type !== type) index++;
    if (index === portions.length) portions.push(new Portion(type));
    return portions[index]!;
  }

  /** Takes on the damage of a hit. */
  compose(components: readonly DamageComponent[]): void {
    this.first = null;
    for (let index = components.length - 1; index >= 0; index--) {
      const component = components[index]!;
      const portion = this.portionOf(component.type);
      portion.resistIndex = component.resistIndex;
      portion.low = component.low;
      portion.span = component.span;
      portion.penetration = component.penetration;
      portion.next = this.first;
      this.first = portion;
    }
  }

  /** Takes up to `capacity` from these types, each in proportion, and returns what it took. */
  absorb(typeMask: number, capacity: number): number {
    let covered = 0;
    for (let portion = this.first; portion !== null; portion = portion.next) {
      if ((typeMask & (1 << portion.type)) !== 0) covered += portion.amount;
    }
    const taken = Math.min(capacity, covered);
    if (taken === 0) return 0;
    this.total = 0;
    for (let portion = this.first; portion !== null; portion = portion.next) {
      if ((typeMask & (1 << portion.type)) !== 0) {
        const amount = portion.amount * (taken / covered);
        portion.absorbed += amount;
        portion.amount -= amount;
      }
      this.total += portion.amount;
    }
    this.absorbed += taken;
    return taken;
  }

  /** Scales it down to this total, for damage that is not dealt: overkill, or what an ally took. */
  limitTo(total: number): void {
    const share = total === 0 ? 0 : total / this.total;
    for (let portion = this.first; portion !== null; portion = portion.next) portion.amount *= share;
    this.total = total;
  }

  /** What wards took is damage dealt too. */
  includeAbsorbed(): void {
    for (let portion = this.first; portion !== null; portion = portion.next) {
      portion.amount += portion.absorbed;
      portion.absorbed = 0;
    }
    this.total += this.absorbed;
  }
}
