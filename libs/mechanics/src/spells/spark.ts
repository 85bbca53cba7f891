import { BoltSpell } from '../bolt-spell';
import type { Spell } from '../spell';

class Spark extends BoltSpell {
  protected readonly type = 'lightning';
}

export const spark: Spell = new Spark(
  { name: 'spark', doc: 'A plain bolt of lightning.', school: 'storm', symbols: ['lightning'] },
  { power: 40, mana: 4, time: '0.6s' },
);
