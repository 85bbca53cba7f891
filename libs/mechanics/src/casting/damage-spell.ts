import type { Amount, DamageRanges, DamageType, Part } from '@quintain/model';
import { Spell, type SpellDesign, type Tuned } from './spell';

/** A spell that hits for `power` damage of its school's type. */
export abstract class DamageSpell<Own = unknown> extends Spell<Own> {
  private readonly type: DamageType;

  constructor(design: SpellDesign) {
    const numbers = { range: 12, push: 0, critChance: '0%', damagePerLevel: '0%', ...design.numbers };
    super({ ...design, numbers });
    if (this.schoolType === undefined) {
      throw new Error(`${this.name} cannot deal damage: the school ${this.school} has no damage type`);
    }
    this.type = this.schoolType;
  }

  protected damageOf(amount: Amount): DamageRanges {
    return { [this.type]: [amount, amount] };
  }

  protected hitOf({ power, range, push, critChance }: Tuned): Partial<Part> {
    return { damage: this.damageOf(power), range, push, critChance };
  }
}
