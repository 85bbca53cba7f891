import type { Status } from '@quintain/model';
import { BuffSpell } from '../casting/buff-spell';
import type { Spell, Tuned } from '../casting/spell';

class BriarCoat extends BuffSpell {
  status({ power, duration }: Tuned): Status {
    return { kind: 'thorns', amount: power, type: this.schoolType, duration, maxStacks: 1 };
  }
}

export const briarCoat: Spell = new BriarCoat({
  name: 'briar_coat',
  doc: 'Thorns: whoever hits the caster in melee takes `power` physical damage.',
  symbols: ['root', 'iron'],
  numbers: { power: 45, mana: 12, time: '0.4s', cooldown: '12s', duration: '12s' },
});
