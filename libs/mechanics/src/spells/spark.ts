import { BoltSpell } from '../casting/bolt-spell';
import type { Spell } from '../casting/spell';

class Spark extends BoltSpell {}

export const spark: Spell = new Spark({
  name: 'spark',
  doc: 'A plain bolt of lightning.',
  symbols: ['lightning'],
  numbers: { power: 60, mana: 4, time: '0.5s' },
});
