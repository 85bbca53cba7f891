import { defaulted, of, share, type BasisPoints } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly edge: BasisPoints;
}

class Tremor extends BurstSpell<Own> {
  protected override cast(services: CastServices, { edge }: Tuned<Own>): void {
    const { radius, target } = services;
    for (const enemy of services.enemiesInArea()) {
      if (enemy === target) continue;
      const outward = radius === 0 ? 0 : Math.min(1, services.distanceToTarget(enemy) / radius);
      services.hit(enemy, 1 + (share(edge) - 1) * outward);
    }
    // Last, because a `push` would move the center.
    services.hit(target, 1);
  }
}

export const tremor: Spell = new Tremor({
  name: 'tremor',
  doc: 'Shakes the ground: in full under the target, and evenly less toward the edge.',
  symbols: ['rock', 'rock'],
  numbers: { power: 130, mana: 11, time: '1s', critChance: '5%' },
  radius: 4,
  fields: { edge: defaulted(of.percent({ min: 0 }), '20%', 'Multiplies a hit at the very edge.') },
});
