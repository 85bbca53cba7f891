import type { Microseconds, Status } from '@quintain/model';
import { BuffSpell } from '../casting/buff-spell';
import { INTERVAL_FIELD } from '../status-kind';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly interval: Microseconds;
}

class MorningDew extends BuffSpell<Own> {
  status({ power, interval, duration }: Tuned<Own>): Status {
    return { kind: 'healOverTime', amount: power, interval, duration, maxStacks: 1 };
  }
}

export const morningDew: Spell = new MorningDew({
  name: 'morning_dew',
  doc: 'Heals the caster for `power` each second. A healer gives it to the most hurt ally.',
  symbols: ['dew', 'sun'],
  numbers: { power: 50, mana: 12, time: '0.5s', cooldown: '6s', duration: '6s' },
  fields: { interval: INTERVAL_FIELD },
});
