import { BoltSpell } from '../bolt-spell';
import type { Spell } from '../spell';

class Flame extends BoltSpell {
  protected readonly type = 'fire';
}

export const flame: Spell = new Flame(
  { name: 'flame', doc: 'A plain bolt of fire.', school: 'fire', symbols: ['fire'] },
  { power: 55, mana: 4, time: '0.6s' },
);
