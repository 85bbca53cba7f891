import { DamageSpell } from './damage-spell';
import type { SpellDesign, SpellPart, Tuned } from './spell';

/** A projectile. */
export class BoltSpell<Own = unknown> extends DamageSpell<Own> {
  constructor(design: SpellDesign) {
    super({ ...design, numbers: { velocity: 20, ...design.numbers } });
  }

  protected part(tuning: Tuned<Own>): SpellPart {
    const counts = { pierce: 0, fork: 0, chain: 0, extraProjectiles: 0 };
    return { form: 'projectile', velocity: tuning.velocity, ...counts, ...this.hitOf(tuning) };
  }
}
