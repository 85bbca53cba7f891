import type { Status } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { Spell, Tuned } from '../casting/spell';

class Thunderpeal extends BurstSpell {
  override status({ duration }: Tuned): Status {
    return { kind: 'stun', duration, maxStacks: 1 };
  }
}

export const thunderpeal: Spell = new Thunderpeal({
  name: 'thunderpeal',
  doc: 'A clap at short range that throws enemies back and stuns them.',
  symbols: ['cloud', 'thunder'],
  numbers: { power: 70, mana: 14, time: '0.5s', cooldown: '7s', range: 6, push: 2, duration: '1s' },
  radius: 2.5,
});
