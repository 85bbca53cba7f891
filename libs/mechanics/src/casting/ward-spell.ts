import type { Status } from '@quintain/model';
import { BuffSpell } from './buff-spell';
import type { Tuned } from './spell';

/** A ward that absorbs `power` damage of its school's type. */
export abstract class WardSpell<Own = unknown> extends BuffSpell<Own> {
  status({ power, duration }: Tuned<Own>): Status {
    return { kind: 'ward', amount: power, type: this.schoolType, duration, maxStacks: 1 };
  }
}
