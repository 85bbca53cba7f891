import type { Actor } from '../actors/actor';
import type { ComponentFacts, Figure } from '../facts';
import { Meter } from '../meters';
import { objectList } from '../object-list';
import type { TableState } from './hit-table';
import type { PartState } from './part-state';

/** One type of damage in a hit or a tick. It also keeps what that type has dealt earlier in the fight. */
export class Component {
  next: Component | null = null;
  /** Apart from the earlier ones, since wards and overkill may still change it. */
  amount = NaN;
  earlier = NaN;

  /** For a hit, the numbers of its `ComponentFacts`. */
  resistIndex = 0;
  low = NaN;
  span = NaN;
  penetration = NaN;
  reduction: Figure | null = null;
  /** Against the defense that it last met: the share that resistance lets through, and that after its reduction. */
  unresisted = NaN;
  passes = NaN;
  /** Whether its reduction is a formula that must be read for the next hit. */
  readsReduction = false;
  /** 0 unless it meets armor. */
  armor = NaN;

  /** What wards and shields have taken of it. Zero between hits. */
  absorbed = NaN;

  constructor(readonly type: number) {
    this.amount = this.earlier = this.absorbed = 0;
  }

  renew(amount: number): void {
    this.earlier += this.amount;
    this.amount = amount;
  }
}

/** The latest hit or tick of one part or status of one actor's skill. Each has its own, so that no hit allocates. */
export class Damage extends Meter {
  /** The components that it has now, linked in order of type. */
  first: Component | null = null;
  /** What is left for life. Once it is dealt, what wards, shields and life lost. */
  total = NaN;
  absorbed = NaN;
  /** For a hit: the sums of its components' `low` and `span`. */
  low = NaN;
  span = NaN;
  /** Whether any of its components may have to read its reduction. */
  readsReductions = false;
  crit = false;
  /** Whether it comes of something triggered, and so triggers nothing. */
  triggered = false;
  /** Every component that it has had. */
  readonly components: Component[] = objectList();
  /** The state of each hit table that it rolls. */
  tables: readonly TableState[] | null = null;

  constructor(
    source: Actor,
    skill: string,
    part: string,
    readonly isTick: boolean,
    /** For a status: the part that applies it, if its actor may have procs on ticks or expiries. */
    readonly applier: PartState | null,
  ) {
    super(source, skill, part);
    this.absorbed = 0;
    if (source.side.isParty) source.arena.meters.party.push(this);
  }

  componentOf(type: number): Component {
    const { components } = this;
    let index = 0;
    while (index < components.length && components[index]!.type !== type) index++;
    if (index === components.length) components.push(new Component(type));
    return components[index]!;
  }

  /** Takes on the damage of a hit. */
  compose(facts: readonly ComponentFacts[]): void {
    this.first = null;
    this.low = this.span = 0;
    for (let index = facts.length - 1; index >= 0; index--) {
      const { type, resistIndex, low, span, penetration, reduction } = facts[index]!;
      const component = this.componentOf(type);
      component.resistIndex = resistIndex;
      component.low = low;
      component.span = span;
      component.penetration = penetration;
      component.reduction = reduction;
      this.low += low;
      this.span += span;
      component.next = this.first;
      this.first = component;
    }
  }

  round(round: (amount: number) => number): void {
    this.total = 0;
    for (let component = this.first; component !== null; component = component.next) {
      this.total += component.amount = round(component.amount);
    }
  }

  /** Takes up to `capacity` from these types, each in proportion, and returns what it took. */
  absorb(typeMask: number, capacity: number): number {
    let covered = 0;
    for (let component = this.first; component !== null; component = component.next) {
      if ((typeMask & (1 << component.type)) !== 0) covered += component.amount;
    }
    const taken = Math.min(capacity, covered);
    if (taken <= 0) return 0;
    this.total = 0;
    for (let component = this.first; component !== null; component = component.next) {
      if ((typeMask & (1 << component.type)) !== 0) {
        const amount = component.amount * (taken / covered);
        component.absorbed += amount;
        component.amount -= amount;
      }
      this.total += component.amount;
    }
    this.absorbed += taken;
    return taken;
  }

  /** Scales it down to this total, for damage that is not dealt: overkill, or what an ally took. */
  limitTo(total: number): void {
    const share = total === 0 ? 0 : total / this.total;
    for (let component = this.first; component !== null; component = component.next)
      component.amount *= share;
    this.total = total;
  }

  /** What was absorbed is damage dealt too. */
  includeAbsorbed(): void {
    for (let component = this.first; component !== null; component = component.next) {
      component.amount += component.absorbed;
      component.absorbed = 0;
    }
    this.total += this.absorbed;
  }
}
