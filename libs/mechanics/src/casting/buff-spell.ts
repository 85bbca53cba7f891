import type { Status } from '@quintain/model';
import { Spell, type SpellPart, type Tuned } from './spell';

/** Hits nothing, and leaves a status on its caster or on its whole side. */
export abstract class BuffSpell<Own = unknown> extends Spell<Own> {
  abstract override status(tuning: Tuned<Own>): Status;

  protected part(): SpellPart {
    return { form: 'buff' };
  }
}
