import { defaulted, of, type BasisPoints, type Microseconds, type Status } from '@quintain/model';
import { BoltSpell } from '../casting/bolt-spell';
import { INTERVAL_FIELD } from '../status-kind';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly burn: BasisPoints;
  readonly interval: Microseconds;
}

class Flame extends BoltSpell<Own> {
  override status({ burn, interval, duration }: Tuned<Own>): Status {
    return { kind: 'damageOverTime', type: 'fire', rate: burn, interval, duration, maxStacks: 1 };
  }
}

export const flame: Spell = new Flame({
  name: 'flame',
  doc: 'A bolt of fire that leaves its victim burning. Only the strongest burn counts.',
  symbols: ['fire'],
  numbers: { power: 60, mana: 5, time: '0.7s', duration: '4s' },
  fields: {
    burn: defaulted(of.percent({ min: 0 }), '40%', 'The share of the raw hit that burns each second.'),
    interval: INTERVAL_FIELD,
  },
});
