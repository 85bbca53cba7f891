import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import type { Spell } from '../casting/spell';

class FallingStar extends BurstSpell {
  protected override cast(services: CastServices): void {
    const enemies = services.enemiesInArea();
    for (const enemy of enemies) services.hit(enemy, 1 / enemies.length);
  }
}

export const fallingStar: Spell = new FallingStar({
  name: 'falling_star',
  doc: 'One great blow of fire, shared evenly among all the enemies under it.',
  symbols: ['star', 'fire', 'ash'],
  numbers: { power: 420, mana: 24, time: '1.5s', cooldown: '8s', critChance: '5%' },
  radius: 3,
});
