import { defaulted, of, type Subunits } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly pull: Subunits;
}

class Undertow extends BurstSpell<Own> {
  protected override cast(services: CastServices, { pull }: Tuned<Own>): void {
    const enemies = services.enemiesInArea();
    for (const enemy of enemies) services.pullToTarget(enemy, pull);
    for (const enemy of enemies) services.hit(enemy, 1);
  }
}

export const undertow: Spell = new Undertow({
  name: 'undertow',
  doc: 'Drags the enemies in a wide area toward the target, and then hits them.',
  symbols: ['water', 'water'],
  numbers: { power: 60, mana: 14, time: '0.7s', cooldown: '6s' },
  radius: 5,
  fields: { pull: defaulted(of.distance(), 3, 'The farthest that it drags an enemy.') },
});
