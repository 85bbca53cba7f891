import { defaulted, of, type Subunits } from '@quintain/model';
import { DamageSpell } from './damage-spell';
import type { SpellDesign, SpellPart, Tuned } from './spell';

/** An area around the target. */
export abstract class BurstSpell<Own = unknown> extends DamageSpell<Own> {
  constructor(design: SpellDesign & { readonly radius: number }) {
    const radius = defaulted(of.distance(), design.radius, 'How far from the target it reaches.');
    super({ ...design, fields: { radius, ...design.fields } });
  }

  protected part(tuning: Tuned<Own>): SpellPart {
    return { form: 'burst', radius: tuning.radius as Subunits, ...this.hitOf(tuning) };
  }
}
